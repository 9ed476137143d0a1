import type { HeroClass } from '../content/rule-sets';

export const POSES = ['ready', 'strike', 'flinch', 'fallen'] as const;

const PICTURES = import.meta.glob<string>('../../../../assets/art/heros-quest/*-*.svg', {
  eager: true,
  import: 'default',
});

export function figureOf(hero: HeroClass, pose: (typeof POSES)[number] = 'ready'): string | undefined {
  return PICTURES[`../../../../assets/art/heros-quest/${hero}-${pose}.svg`];
}
