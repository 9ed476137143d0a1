/** Every hero and monster is drawn in each of these. */
export const POSES = ['ready', 'strike', 'flinch', 'fallen'] as const;
export type Pose = (typeof POSES)[number];
