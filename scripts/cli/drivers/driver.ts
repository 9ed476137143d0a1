/** A session as a script sees it. */
export interface DrivenGame {
  /** None once the game is over. */
  readonly moves: string[];
  readonly outcome: 'playing' | 'won' | 'lost';
  /** Only what a player sees. */
  readonly view: object;
  /** One of `moves`, for a mode that has a planner and was asked for its choice. */
  readonly advice?: string | undefined;
  /** Takes one of `moves`. */
  play(move: string): void;
}

export interface Driver {
  usage: string;
  /** The least and the most that `new` takes, for a mode that does not take any seed. */
  seeds?: [number, number];
  /** Reads the mode's options, and returns the way to begin a game. */
  configure(args: string[]): (seed: number) => DrivenGame;
}
