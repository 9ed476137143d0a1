/** How one of the doors to the prize is kept. The grades bring them in in this order. */
export const BARRIERS = ['key', 'sentry', 'darkness', 'disguise', 'timed'] as const;
export type Barrier = (typeof BARRIERS)[number];

export interface Grade {
  rooms: number;
  floors: number;
  /** How many doors could be bricked up without cutting any room off: the fewest, and the most. */
  loops: [number, number];
  /** The fewest steps from the start to the prize. */
  depth: number;
  guards: number;
  hidingPlaces: number;
  loot: number;
  pennies: number;
  /** What the prize fetches, in pounds. */
  fee: number;
}

export const TOP_GRADE = 5;
/** A career's last job is a grade of its own. */
export const GREAT_JOB = 6;

// biome-ignore format: a table.
export const GRADES: Grade[] = [
  { rooms: 8, floors: 1, loops: [1, 2], depth: 4, guards: 1, hidingPlaces: 3, loot: 1, pennies: 0, fee: 40 },
  { rooms: 12, floors: 1, loops: [1, 3], depth: 4, guards: 2, hidingPlaces: 4, loot: 1, pennies: 2, fee: 70 },
  { rooms: 17, floors: 2, loops: [2, 4], depth: 5, guards: 3, hidingPlaces: 5, loot: 2, pennies: 2, fee: 110 },
  { rooms: 23, floors: 2, loops: [3, 6], depth: 6, guards: 5, hidingPlaces: 8, loot: 2, pennies: 2, fee: 160 },
  { rooms: 30, floors: 3, loops: [4, 8], depth: 6, guards: 6, hidingPlaces: 10, loot: 3, pennies: 2, fee: 220 },
  { rooms: 32, floors: 3, loops: [4, 8], depth: 7, guards: 7, hidingPlaces: 10, loot: 4, pennies: 1, fee: 600 },
];

/** Two at each grade, and then the great job. */
export const NIGHTS_IN_A_CAREER = 2 * TOP_GRADE + 1;
