import { at, range } from '../../../../core/lists';
import type { Random } from '../../../../core/random';
import type { Level } from '../content/levels';
import { plainBoard } from './board';
import { type Board, COLOURS, type Colour } from './board-parts';
import { clearsByCircling, clearsInFewShots, paceBudgetMs, shotCostMs } from './fairness';
import { type Cell, lineOf, type Slot, stepsBetween } from './ring';

export interface Puzzle {
  board: Board;
  /** Slots to fire, in an order that meets the pace. */
  solution: Slot[];
}

interface PlannedShot {
  slot: Slot;
  cells: Cell[];
  /** The touching balloon that ends the chain, which must therefore have another colour. */
  stopper: Cell | undefined;
}

/**
 * Works from the solution to the board: plan shots that clear a grid of blank balloons within the pace,
 * then paint each chain and its dart one colour. A random board would almost never be quick enough for Hard.
 */
export function generatePuzzle(level: Level, random: Random): Puzzle {
  for (;;) {
    const plan = planShots(level, random);
    if (!plan) continue;
    const board = paint(level, plan, random);
    if (isFair(level, board)) return { board, solution: plan.map(({ slot }) => slot) };
  }
}

function isFair(level: Level, board: Board): boolean {
  return (
    new Set(board.balloons).size === level.colours &&
    !clearsInFewShots(board) &&
    !(level.takesThought && clearsByCircling(board))
  );
}

/** The first balloon standing in a line, and the touching ones behind it. */
function firstRunOf(line: readonly Cell[], standing: boolean[]): Cell[] {
  const first = line.findIndex((cell) => standing[cell]);
  const gap = line.findIndex((cell, place) => place > first && !standing[cell]);
  return first === -1 ? [] : line.slice(first, gap === -1 ? undefined : gap);
}

function planShots(level: Level, random: Random): PlannedShot[] | null {
  const { size } = level;
  const standing = range(size * size).map(() => true);
  const plan: PlannedShot[] = [];
  let unused = range(4 * size);
  let balloonsLeft = standing.length;
  let msLeft = paceBudgetMs(level);
  let reticle = 0;

  while (balloonsLeft > 0) {
    const options = unused.flatMap((slot) => {
      const reach = firstRunOf(lineOf(size, slot), standing);
      return reach.length === 0 ? [] : [{ slot, reach }];
    });
    if (options.length === 0) return null;

    const { slot, reach } = random.pickWeighted(
      options,
      (option) => option.reach.length ** 2 / (1 + stepsBetween(size, reticle, option.slot)) ** 3,
    );
    // Long enough to keep up with the clock, and short of a whole line, which would make plain stripes.
    const longest = Math.min(reach.length, size - 1);
    const shortest = Math.min(longest, Math.max(size - 3, 1));
    const length = Math.max(random.between(shortest, longest), random.between(shortest, longest));

    msLeft -= shotCostMs(size, reticle, slot);
    if (msLeft < 0) return null;
    const cells = reach.slice(0, length);
    for (const cell of cells) standing[cell] = false;
    balloonsLeft -= length;
    unused = unused.filter((other) => other !== slot);
    reticle = slot;
    plan.push({ slot, cells, stopper: reach[length] });
  }
  return plan;
}

function paint(level: Level, plan: PlannedShot[], random: Random): Board {
  const palette = random.shuffled(COLOURS).slice(0, level.colours);
  const balloons: (Colour | null)[] = range(level.size ** 2).map(() => null);
  // Slots that the plan leaves alone keep these as decoys.
  const darts = range(4 * level.size).map(() => random.pick(palette));

  // Last shot first, so that every stopper already has its colour.
  for (const { slot, cells, stopper } of plan.toReversed()) {
    const allowed = palette.filter((colour) => stopper === undefined || colour !== at(balloons, stopper));
    const colour = random.pickWeighted(
      allowed,
      (each) => 1 / (1 + balloons.filter((other) => other === each).length) ** 2,
    );
    darts[slot] = colour;
    for (const cell of cells) balloons[cell] = colour;
  }
  return plainBoard(level.size, balloons, darts);
}
