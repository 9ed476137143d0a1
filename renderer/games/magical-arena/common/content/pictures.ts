/** Under assets/art/magical-arena. */
export const PICTURES = [
  'colosseum',
  'laurel',
  'tower-low',
  'tower-middle',
  'tower-top',
  'landing',
  'smith',
  'pedlar',
] as const;
export type Picture = (typeof PICTURES)[number];

/** Every fighter and champion is drawn in each of these, as figures/<name>-<pose>.svg. */
export const POSES = ['ready', 'strike', 'guard', 'reel', 'fall'] as const;
export type Pose = (typeof POSES)[number];
