import { CHAMPION_IDS } from './champions';
/** Under assets/art/magical-arena. */
export const PICTURES = [
  ...CHAMPION_IDS,
  'player-a',
  'player-b',
  'trickster',
  'colosseum',
  'laurel',
  'tower-low',
  'tower-middle',
  'tower-top',
] as const;
export type Picture = (typeof PICTURES)[number];
