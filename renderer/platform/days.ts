import type { DaysKind } from '../core/contract';
import { afterOpening, afterTry, type DayHistory, type DayLog, historyOf, NO_DAYS } from '../core/day-log';
import { type Day, monthOf } from '../core/days';
import { ask } from './bridge';
import { today } from './dates';
import { Observable, type Observed } from './observable';
import { pagePlayer } from './players';
import { entryOf, type Slot, Stored } from './stored';
import { warnOfFiles } from './toasts';

/** The current player's copy of a daily challenge's files. A move changes no history, so it wakes nothing that follows it. */
export class StoredDays<Attempt, Result> implements Observed<DayHistory<Result>> {
  readonly subscribe: Observed<unknown>['subscribe'];
  readonly #kind: DaysKind<Attempt, Result>;
  readonly #months = new Map<string, Stored<DayLog<Attempt, Result>>>();
  readonly #history: Observable<DayHistory<Result>>;

  private constructor(kind: DaysKind<Attempt, Result>, months: Record<string, DayLog<Attempt, Result>>) {
    this.#kind = kind;
    for (const [month, log] of Object.entries(months)) this.#keep(month, log);
    this.#history = new Observable(historyOf(Object.values(months), kind));
    this.subscribe = this.#history.subscribe;
  }

  /** Await it as a module loads. The hall imports no such module, so a launch does not wait for years of days. */
  static async load<Attempt, Result>(kind: DaysKind<Attempt, Result>): Promise<StoredDays<Attempt, Result>> {
    const { months, problems } = await ask('readDays', pagePlayer(), kind.name);
    problems.forEach(warnOfFiles);
    return new StoredDays(kind, months as Record<string, DayLog<Attempt, Result>>);
  }

  get value(): DayHistory<Result> {
    return this.#history.value;
  }

  attemptOn(day: Day): Slot<Attempt | null> {
    return entryOf(this.#logOn(day).field('attempts'), day);
  }

  noteOpening(day: Day): void {
    const log = this.#logOn(day);
    void log.set(afterOpening(log.value, day, today()));
  }

  record(day: Day, result: Result): Promise<void> {
    const log = this.#logOn(day);
    const stored = log.set(afterTry(log.value, { day, today: today(), result }, this.#kind));
    this.#history.value = historyOf(
      [...this.#months.values()].map(({ value }) => value),
      this.#kind,
    );
    return stored;
  }

  #logOn(day: Day): Stored<DayLog<Attempt, Result>> {
    return this.#months.get(monthOf(day)) ?? this.#keep(monthOf(day), NO_DAYS);
  }

  #keep(month: string, log: DayLog<Attempt, Result>): Stored<DayLog<Attempt, Result>> {
    const stored = new Stored(log, {
      read: async () => ({ value: log, problem: null }),
      write: (value) => ask('writeDays', pagePlayer(), this.#kind.name, month, value),
    });
    this.#months.set(month, stored);
    return stored;
  }
}

/** Any player's days as they are stored, to be looked at. */
export async function daysOf<Result>(player: number, kind: DaysKind<unknown, Result>): Promise<DayHistory<Result>> {
  return historyOf((await ask('peekDays', player, kind.name)) as DayLog<unknown, Result>[], kind);
}
