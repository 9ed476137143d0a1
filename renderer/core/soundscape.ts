/** Each is the name of a recording under assets/sound. */
export const PIECES = ['hall', 'festival', 'caper', 'clockwork', 'liner', 'prowl', 'study', 'quest', 'arena'] as const;
// biome-ignore format: a list.
export const AMBIENCES = ['clocks', 'wind', 'rain', 'sea', 'drips', 'fire', 'engines', 'crowd', 'night', 'marsh'] as const;

export type Piece = (typeof PIECES)[number];
export type Ambience = (typeof AMBIENCES)[number];

/** What a place sounds like for as long as the player is in it. */
export interface Soundscape {
  /** In place of the game's own theme. */
  music?: Piece | undefined;
  /** From 0 to 1: how much of the piece's urgent layer is heard. */
  tension?: number;
  ambience?: Ambience | undefined;
}
