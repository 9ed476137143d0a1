import type * as z from 'zod/mini';

/** How to keep the rest of a file when one of its values is bad. */
export interface Salvage {
  /**
   * What the file holds when it is new. A list or a table that is empty here is one of records, and a bad value costs
   * the record that it is in. Any other bad value goes back to what it is here.
   */
  initial: unknown;
  /** What a player calls one record, by the path to it or to its list, such as `'ascent.summaries': 'past climb'`. */
  names: Record<string, string>;
}

export interface Loss {
  name: string;
  /** The file's earlier copy had it whole. */
  isMadeGood: boolean;
}

type Path = readonly PropertyKey[];
type Table = Record<string, unknown>;

const isTable = (value: unknown): value is Table => typeof value === 'object' && !!value && !Array.isArray(value);
const fieldOf = (table: unknown, key: string): unknown =>
  isTable(table) && Object.hasOwn(table, key) ? table[key] : undefined;

/** The data without what is bad in it. `earlier` is a sound copy of it, if there is one. Throws if nothing can be kept. */
export function salvaged<T>(
  schema: z.ZodMiniType<T>,
  data: unknown,
  { initial, names }: Salvage,
  earlier: unknown,
): { value: T; losses: Loss[] } {
  const { data: sound, error } = schema.safeParse(data);
  if (!error) return { value: sound, losses: [] };
  if (error.issues.some(({ path }) => path.length === 0)) throw error;

  const losses: Loss[] = [];
  const lose = (path: Path, isMadeGood: boolean): void => {
    const name = names[path.join('.')] ?? names[path.slice(0, -1).join('.')] ?? 'other value';
    losses.push({ name, isMadeGood });
  };
  const mended = (path: Path, faults: Path[], value: unknown, whenNew: unknown, before: unknown): unknown => {
    const depth = path.length;
    const isWithin = faults.every((fault) => fault.length > depth);
    const faulty = new Set(faults.map((fault) => String(fault[depth])));
    if (isWithin && Array.isArray(value) && Array.isArray(whenNew)) {
      for (const place of faulty) lose([...path, place], false);
      return value.filter((_, place) => !faulty.has(String(place)));
    }
    if (isWithin && isTable(value) && isTable(whenNew)) {
      const fields = [...new Set([...Object.keys(value), ...faulty])].map((key) => {
        if (!faulty.has(key)) return [key, value[key]];
        const own = faults.filter((fault) => fault[depth] === key);
        return [key, mended([...path, key], own, fieldOf(value, key), fieldOf(whenNew, key), fieldOf(before, key))];
      });
      return Object.fromEntries(fields.filter(([, field]) => field !== undefined));
    }
    lose(path, before !== undefined && before !== null);
    return before ?? whenNew;
  };
  const faults = error.issues.map(({ path }) => path);
  return { value: schema.parse(mended([], faults, data, initial, earlier)), losses };
}
