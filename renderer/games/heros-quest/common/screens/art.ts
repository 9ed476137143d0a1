import { picturesByName } from '../../../../ui/pictures';
import type { Pose } from '../content/poses';
import type { HeroClass } from '../content/rule-sets';

const pictureOf = picturesByName(
  import.meta.glob<string>('../../../../../assets/art/heros-quest/{ranger,mage,barbarian}-*.svg', {
    eager: true,
    import: 'default',
  }),
);

export const heroPicture = (hero: HeroClass, pose: Pose = 'ready'): string => pictureOf(`${hero}-${pose}`);
