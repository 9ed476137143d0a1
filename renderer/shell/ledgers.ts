import type { Daily } from '../ui/daily';
import type { Game } from '../ui/game';
import type { Ledger } from '../ui/ledger';
import { GAMES } from './games';

export type GamesLedger = Ledger & { game: Game };

/** Importing this loads every game's, so only Records and the calendar do. */
export const ledgers: Promise<GamesLedger[]> = Promise.all(
  GAMES.map(async (game) => ({ ...(await game.loadLedger()).default, game })),
);

export function dailiesIn(all: GamesLedger[]): (Daily & { game: Game })[] {
  return all.flatMap(({ daily, game }) => (daily ? [{ ...daily, game }] : []));
}
