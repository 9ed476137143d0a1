/** The item at an index that the caller knows to be in range. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${items.length}`);
  return item;
}

/** 0, 1, … `length` − 1. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

export function mean(numbers: readonly number[]): number {
  return sum(numbers) / numbers.length;
}

/** The first of the items that score highest, from a list that is not empty. */
export function bestOf<T>(items: readonly T[], scoreOf: (item: T) => number): T {
  const scores = items.map(scoreOf);
  return at(items, scores.indexOf(Math.max(...scores)));
}

/** A place in a list that goes round and round, in either direction. */
export function wrapped(place: number, length: number): number {
  return ((place % length) + length) % length;
}

/** Adds to the list that a map keeps under a key. */
export function addTo<Key, Value>(lists: Map<Key, Value[]>, key: Key, ...values: Value[]): void {
  const list = lists.get(key) ?? [];
  list.push(...values);
  lists.set(key, list);
}

/** Those of some stored IDs that the game's content still has. */
export function knownAmong<Id extends string>(stored: readonly (string | null)[], known: readonly Id[]): Id[] {
  return stored.flatMap((id) => known.find((each) => each === id) ?? []);
}
