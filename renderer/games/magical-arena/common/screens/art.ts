import { picturesByName } from '../../../../ui/pictures';
import type { Picture, Pose } from '../content/pictures';

const named = picturesByName(
  import.meta.glob<string>('../../../../../assets/art/magical-arena/**/*.svg', { eager: true, import: 'default' }),
);

export const pictureOf = (name: Picture): string => named(name);
export const figureOf = (name: string, pose: Pose = 'ready'): string => named(`${name}-${pose}`);
