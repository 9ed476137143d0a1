/** A session as a script sees it. */
export interface DrivenGame {
  /** None once the game is over. */
  readonly moves: string[];
  readonly outcome: 'playing' | 'won' | 'lost';
  /** Only what a player sees. */
  readonly view: object;
  /** Takes one of `moves`. */
  play(move: string): void;
}

export interface Driver {
  usage: string;
  /** Reads the mode's options, and returns the way to begin a game. */
  configure(args: string[]): (seed: number) => DrivenGame;
}
