import { trophyTable } from '../core/trophies';
import { award } from '../platform/hoard';
import { dailiesIn, type GamesLedger, ledgers } from './ledgers';

export const TROPHIES_OF_DAYS = trophyTable({
  'sun-disc': ['Sun disc', 'A full day', 'Win all three challenges of one day in the calendar.'],
});

function hasAFullDay(all: GamesLedger[]): boolean {
  const [first, ...others] = dailiesIn(all);
  return first?.daysWon().some((day) => others.every((daily) => daily.resultOn(day)?.isWon)) ?? false;
}

/** Awards whatever the records prove, now and whenever they change. */
export async function watchTheRecords(): Promise<void> {
  const all = await ledgers;
  const check = (changed: GamesLedger[]): void =>
    void award([
      ...changed.flatMap((ledger) => ledger.provedTrophies()),
      ...TROPHIES_OF_DAYS.where({ 'sun-disc': hasAFullDay(all) }),
    ]);
  check(all);
  for (const ledger of all) ledger.records.subscribe(() => check([ledger]));
}
