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
