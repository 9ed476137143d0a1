import { picturesByName } from '../../../../ui/pictures';
import type { Picture } from '../content/pictures';
export const pictureOf = picturesByName<Picture>(
  import.meta.glob<string>('../../../../../assets/art/magical-arena/*.svg', { eager: true, import: 'default' }),
);
