import { TROPHIES_OF_DAYS } from '../core/trophies';
import { award } from '../platform/hoard';
import { dailiesIn, type GamesLedger, ledgers } from './ledgers';

function hasAFullDay(all: GamesLedger[]): boolean {
  const [first, ...others] = dailiesIn(all);
  return (
    first?.history.value.won.some((day) => others.every((daily) => daily.history.value.won.includes(day))) ?? false
  );
}

/** Awards whatever the records prove, now and whenever they change. */
export async function watchTheRecords(): Promise<void> {
  const all = await ledgers;
  const checkDays = (): void => void award(TROPHIES_OF_DAYS.where({ 'sun-disc': hasAFullDay(all) }));
  for (const ledger of all) {
    const check = (): void => void award(ledger.provedTrophies());
    for (const records of ledger.records) records.subscribe(check);
    for (const listener of [check, checkDays]) ledger.daily?.history.subscribe(listener);
  }
  void award(all.flatMap((ledger) => ledger.provedTrophies()));
  checkDays();
}
