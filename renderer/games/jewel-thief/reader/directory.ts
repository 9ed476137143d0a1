import { listed } from '../../../core/words';
import type { Kind, Moment, Source, Thing } from '../world/model';
import { type Problems, quoted } from '../world/problems';
import type { Records } from './tables/records';

/** "R-05", "r5" and "R05" share the keys "r5" and "5". */
function looseKeys(id: string): string[] {
  const [, letters, number] = /^(\p{L}*)[\s_-]?0*(\d+)$/u.exec(id.toLowerCase()) ?? [];
  return number === undefined || id.startsWith('-') ? [] : [...new Set([`${letters}${number}`, number])];
}

/** One line's naming of a thing. */
export interface Mention {
  source: Source;
  thing: Moment;
  /** Its ID, as that line spells it. */
  written: string;
}

/** The things of one kind, found by their IDs as people type them. */
export class Directory<T extends Thing> {
  readonly kind: Kind;
  readonly things = new Map<string, T>();
  readonly mentions: Mention[] = [];
  readonly fileWasRefused: boolean;
  readonly #problems: Problems;
  /** Null stands for a line that could not be read, which has been reported already. */
  readonly #exact = new Map<string, T | null>();
  readonly #loose = new Map<string, string[]>();

  constructor(kind: Kind, records: Records | null, problems: Problems) {
    this.kind = kind;
    this.#problems = problems;
    this.fileWasRefused = records === null;
    for (const id of records?.brokenIds ?? []) this.#enter(id, null);
  }

  /** False for an ID that is taken. */
  add(thing: T): boolean {
    const earlier = this.#exact.get(thing.id.toLowerCase());
    if (earlier) {
      this.#problems.error(
        thing.source,
        `The ID ${thing.id} is a duplicate: line ${earlier.source.line} has it too. Give one of them a new ID.`,
      );
      return false;
    }
    this.#enter(thing.id, thing);
    this.things.set(thing.id, thing);
    return true;
  }

  hasExactly(id: string): boolean {
    return this.#exact.has(id.toLowerCase());
  }

  /** False only when nothing could be meant, which is for the caller to report. */
  knows(id: string): boolean {
    return this.fileWasRefused || this.#candidates(id).length > 0;
  }

  /** Warns of a loose spelling, and refuses an ambiguous one. */
  find(id: string, source: Source): T | null {
    const [only, ...others] = this.#candidates(id);
    if (only === undefined) return null;
    if (others.length > 0) {
      this.#problems.error(
        source,
        `${quoted(id)} could mean ${listed([only, ...others.slice(0, 3)], 'or')}. Write the whole ID.`,
      );
      return null;
    }
    if (!this.hasExactly(id))
      this.#problems.warn(source, `${quoted(id)} was read as the ${this.kind} ${only}. Write ${only} to be sure.`);
    const thing = this.#exact.get(only.toLowerCase()) ?? null;
    if (thing) this.mentions.push({ source, thing: `${this.kind}:${thing.id}`, written: id });
    return thing;
  }

  /** As `find`, where naming nothing is an error. */
  require(id: string, source: Source): T | null {
    if (!this.knows(id))
      this.#problems.error(source, `There is no ${this.kind} ${quoted(id)}. Correct the ID, or add that ${this.kind}.`);
    return this.find(id, source);
  }

  #candidates(id: string): string[] {
    if (this.hasExactly(id)) return [id];
    const [key] = looseKeys(id);
    return (key !== undefined && this.#loose.get(key)) || [];
  }

  #enter(id: string, thing: T | null): void {
    const isNew = !this.hasExactly(id);
    this.#exact.set(id.toLowerCase(), thing);
    for (const key of isNew ? looseKeys(id) : []) {
      const sharers = this.#loose.get(key) ?? [];
      sharers.push(id);
      this.#loose.set(key, sharers);
    }
  }
}

/** "R01:3" is three, and "R01" one. */
export function withCount(entry: string): { id: string; count: number } {
  const [id = '', count = '1'] = entry.split(':');
  return { id: id.trim(), count: Number(count) };
}
