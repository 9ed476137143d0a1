import type { Place } from './place';
import type { PlaceId } from './place-ids';
import { BANK } from './places/bank';
import { EMBASSY } from './places/embassy';
import { HOTEL } from './places/hotel';
import { MUSEUM } from './places/museum';
import { THEATRE } from './places/theatre';
import { TRAIN } from './places/train';

export const PLACES: Record<PlaceId, Place> = {
  museum: MUSEUM,
  bank: BANK,
  hotel: HOTEL,
  embassy: EMBASSY,
  train: TRAIN,
  theatre: THEATRE,
};
