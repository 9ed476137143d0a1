import { picturesByName } from '../../../../ui/pictures';
import type { PlaceId } from '../content/place-ids';

export const pictureOf = picturesByName<PlaceId | 'den'>(
  import.meta.glob('../../../../../assets/art/jewel-thief/places/*.svg', { eager: true, import: 'default' }),
);
