export const COLOURS = ['R', 'G', 'B', 'Y'] as const;

export type Colour = (typeof COLOURS)[number];

/** A piece that has a cell to itself. */
export type Fixture =
  /** Turns a dart, and the chain that it bursts, through a right angle. */
  | { kind: 'mirror'; slant: '/' | '\\' }
  /** Gives its colour to the first dart that passes, and goes out. */
  | { kind: 'lantern'; colour: Colour }
  /** Any dart sets it off, and it bursts the four balloons that touch it. */
  | { kind: 'firecracker' }
  /** Blows the balloons above it up into any gap, until a dart of any colour stops it. */
  | { kind: 'fan' };

/** An `inner` balloon shares its cell with the one round it, and takes its place when that bursts. */
export type Piece = Fixture | { kind: 'inner'; colour: Colour };

export interface Board {
  readonly size: number;
  /** By cell; null once burst. */
  readonly balloons: readonly (Colour | null)[];
  /** By cell. The timed game has none. */
  readonly pieces: readonly (Piece | null)[];
  /** By slot; null once fired. */
  readonly darts: readonly (Colour | null)[];
}
