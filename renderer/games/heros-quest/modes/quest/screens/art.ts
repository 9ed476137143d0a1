import { picturesByName } from '../../../../../ui/pictures';
import type { Pose } from '../../../common/content/poses';
import type { HeroClass } from '../../../common/content/rule-sets';
import type { Land } from '../content/lands';
import type { MonsterId } from '../content/monsters';

const pictureOf = picturesByName(
  import.meta.glob<string>('../../../../../../assets/art/heros-quest/**/*.svg', { eager: true, import: 'default' }),
);

export const figureOf = (who: HeroClass | MonsterId, pose: Pose = 'ready'): string => pictureOf(`${who}-${pose}`);
export const sceneryOf = ({ scenery }: Land): string => pictureOf(scenery);
