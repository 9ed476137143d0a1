import { picturesByName } from '../../../../../ui/pictures';
import type { Pose } from '../../../common/content/poses';
import type { HeroClass } from '../../../common/content/rule-sets';
import { MONSTER_IDS, type MonsterId } from '../content/monsters';
import type { Summary } from '../schema';

export const sceneOf = picturesByName(
  import.meta.glob<string>('../../../../../../assets/art/heros-quest/**/*.svg', { eager: true, import: 'default' }),
);

export const figureOf = (who: HeroClass | MonsterId, pose: Pose = 'ready'): string => sceneOf(`${who}-${pose}`);

/** The victor, or the monster that ended the party, or else the fire that they left. */
export function portraitOf({ victor, slayer }: Pick<Summary, 'victor' | 'slayer'>): string {
  const who = victor ?? MONSTER_IDS.find((kind) => kind === slayer);
  return who ? figureOf(who, 'strike') : sceneOf('campfire');
}
