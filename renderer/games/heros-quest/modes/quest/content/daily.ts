export interface DailyPlan {
  /** Which of the journey's fights it is, from 0. */
  leg: number;
  /** The share of their health with which the heroes arrive. */
  health: number;
  /** The pack is that of the quiet way, and not the perilous one. */
  isQuiet?: true;
}

/** From Monday to Sunday. Neighbours differ in their land, or in being a boss, so no two days running have the same foes. */
export const DAILY_PLANS: DailyPlan[] = [
  { leg: 1, health: 0.75 },
  { leg: 2, health: 0.7 },
  { leg: 4, health: 0.9, isQuiet: true },
  { leg: 5, health: 0.9 },
  { leg: 7, health: 0.75, isQuiet: true },
  { leg: 8, health: 1 },
  { leg: 6, health: 1 },
];
