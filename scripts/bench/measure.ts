import { at } from '../../renderer/core/lists';

export type Figures = Record<string, number>;

export function quantile(values: number[], share: number): number {
  return at(
    values.toSorted((a, b) => a - b),
    Math.min(values.length - 1, Math.floor(share * values.length)),
  );
}

export const median = (values: number[]): number => quantile(values, 0.5);

export async function msTaken(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** One after another, so that runs never compete. */
export async function repeated<T>(times: number, run: (number: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (let number = 0; number < times; number++) results.push(await run(number));
  return results;
}
