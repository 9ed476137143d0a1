export const PLACE_IDS = ['museum', 'bank', 'hotel', 'embassy', 'train', 'theatre'] as const;
export type PlaceId = (typeof PLACE_IDS)[number];
