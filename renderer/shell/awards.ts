import { TROPHIES_OF_DAYS } from '../core/trophies';
import { award } from '../platform/hoard';
import type { Game } from '../ui/game';
import type { Ledger } from '../ui/ledger';
import { GAMES } from './games';

const asked = new Set<Game>();
const watched: Ledger[] = [];

function hasAFullDay(): boolean {
  const [first = [], ...others] = watched.flatMap(({ daily }) => (daily ? [daily.history.value.won] : []));
  return watched.length === GAMES.length && first.some((day) => others.every((won) => won.includes(day)));
}

function watch(ledger: Ledger): void {
  const check = (): void => void award(ledger.provedTrophies());
  for (const records of ledger.records) records.subscribe(check);
  watched.push(ledger);

  const history = ledger.daily?.history;
  let wins = history?.value.won.length;
  history?.subscribe(() => {
    check();
    // A win may complete a day, which only the other games can tell.
    if (history.value.won.length !== wins) void watchTheRecordsOf(GAMES);
    wins = history.value.won.length;
  });
}

/** Awards whatever these games' records prove, now and whenever they change. It loads much of their rules. */
export async function watchTheRecordsOf(games: Game[]): Promise<void> {
  const unasked = games.filter((game) => !asked.has(game));
  for (const game of unasked) asked.add(game);
  const ledgers = await Promise.all(unasked.map(async (game) => (await game.loadLedger()).default));
  ledgers.forEach(watch);
  void award(ledgers.flatMap((ledger) => ledger.provedTrophies()));
  void award(TROPHIES_OF_DAYS.where({ 'sun-disc': hasAFullDay() }));
}
