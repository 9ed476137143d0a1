import path from 'node:path';
import type { DaysKind } from '../../renderer/core/contract';
import { type DayLog, dayRecordNames, logsByMonth, NO_DAYS } from '../../renderer/core/day-log';
import type { Read, Written } from '../../renderer/core/requests';
import { CONTRACTS } from '../games';
import { documentIn } from './documents';
import type { Store, StoredFile } from './store';

/** Within a player's folder. */
export const DAYS_FOLDER = 'days';
export const MONTH = /^[+-]?\d{4,6}-\d\d$/;
export const DAYS_KINDS = CONTRACTS.flatMap(({ days }) => days);

/** A month's own file has the last word, since it is the later. */
function merged(unfiled: DayLog = NO_DAYS, filed: DayLog | null): DayLog {
  if (!filed) return unfiled;
  return {
    attempts: filed.attempts,
    results: { ...unfiled.results, ...filed.results },
    onTime: { ...unfiled.onTime, ...filed.onTime },
  };
}

/** One player's files of one daily challenge. */
export class DayFiles {
  readonly #store: Store;
  readonly #playersFolder: string;
  readonly #kind: DaysKind;

  constructor(store: Store, playersFolder: string, name: string) {
    const kind = DAYS_KINDS.find((each) => each.name === name);
    if (!kind) throw new Error('Refused: unknown challenge');
    this.#store = store;
    this.#playersFolder = playersFolder;
    this.#kind = kind;
  }

  async read(): Promise<{ months: Record<string, DayLog>; problems: string[] }> {
    const problems: string[] = [];
    const months = await this.#gather(async (file) => {
      const { value, problem } = await this.#store.read(file);
      if (problem) problems.push(problem);
      return value;
    });
    return { months, problems };
  }

  async peek(): Promise<DayLog[]> {
    return Object.values(await this.#gather((file) => this.#store.peek(file)));
  }

  write(month: string, log: unknown): Promise<Written> {
    return this.#store.write(this.#fileOf(month), this.#kind.format.schema.parse(log));
  }

  /** True once every one of these days is in its month's file. Doing it twice does no harm. */
  async file(unfiled: DayLog): Promise<boolean> {
    const results = [...logsByMonth(unfiled)].map(async ([month, log]) =>
      this.write(month, merged(log, await this.#store.peek(this.#fileOf(month)))),
    );
    return (await Promise.all(results)).every(({ problem }) => problem === null);
  }

  /** With any days that are still in the game's file, as on a disk that takes no writes. */
  async #gather(open: (file: StoredFile<DayLog>) => Promise<DayLog | null>): Promise<Record<string, DayLog>> {
    const { cameFrom } = this.#kind;
    const [names, document] = await Promise.all([
      this.#store.list(this.#folder),
      cameFrom && this.#store.peek(documentIn(this.#playersFolder, cameFrom.name)),
    ]);
    const unfiled = logsByMonth(unfiledIn(document) ?? NO_DAYS);
    const filed = names.flatMap((name) => name.match(/^(.*)\.json$/)?.[1] ?? []).filter((month) => MONTH.test(month));
    const logs = [...new Set([...filed, ...unfiled.keys()])].map(async (month) => [
      month,
      merged(unfiled.get(month), await open(this.#fileOf(month))),
    ]);
    return Object.fromEntries(await Promise.all(logs));
  }

  get #folder(): string {
    return path.join(this.#playersFolder, DAYS_FOLDER, this.#kind.name);
  }

  #fileOf(month: string): StoredFile<DayLog> {
    const salvage = { initial: NO_DAYS, names: dayRecordNames() };
    return { path: path.join(this.#folder, `${month}.json`), format: this.#kind.format, salvage };
  }
}

const unfiledIn = (document: unknown): DayLog | undefined =>
  (document as { unfiledDays?: DayLog | null } | null | undefined)?.unfiledDays ?? undefined;

/** Reads a document. Days that an upgrade has left in it are filed first, and only then taken out of it. */
export async function readFilingDays(store: Store, playersFolder: string, name: string): Promise<Read<unknown>> {
  const file = documentIn(playersFolder, name);
  const read = await store.read(file);
  const [kind, unfiled] = [DAYS_KINDS.find(({ cameFrom }) => cameFrom?.name === name), unfiledIn(read.value)];
  if (!kind || !unfiled || !(await new DayFiles(store, playersFolder, kind.name).file(unfiled))) return read;
  const value = { ...(read.value as object), unfiledDays: null };
  await store.write(file, value);
  return { ...read, value };
}
