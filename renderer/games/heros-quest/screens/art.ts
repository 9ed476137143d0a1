import type { MonsterId } from '../content/monsters';
import type { HeroClass } from '../content/rule-sets';

export const POSES = ['ready', 'strike', 'flinch', 'fallen'] as const;

const PICTURES = import.meta.glob<string>('../../../../assets/art/heros-quest/**/*.svg', {
  eager: true,
  import: 'default',
});

export function pictureOf(name: string): string {
  return PICTURES[`../../../../assets/art/heros-quest/${name}.svg`] ?? '';
}

export function figureOf(who: HeroClass | MonsterId, pose: (typeof POSES)[number] = 'ready'): string {
  return pictureOf(`${who}-${pose}`) || pictureOf(`monsters/${who}-${pose}`);
}
