import { Random } from '../../../core/random';
import type { Situation } from '../rules/state';
import { keepsTime } from '../rules/time';
import { Attempt } from './attempt';
import { Chores } from './chores';
import { commandFor, type Move } from './commands';
import { explore } from './explorer';

const ATTEMPTS = 24;
const STEPS = { base: 400_000, perRoom: 400 };
const EXPLORATIONS = 12;
const MOVES_PER_EXPLORATION = 12_000;

/** Quick in a world of any size, but knows only of keys, puzzles, trades and fights. */
function byChores(start: Situation): Move[] | null {
  const chores = new Chores(start.world);
  const share = (STEPS.base + STEPS.perRoom * start.world.rooms.size) / 4;
  let stepsLeft = 4 * share;
  for (let number = 0; number < ATTEMPTS && stepsLeft > 0; number++) {
    const temperament = {
      cautious: number % 2 === 1,
      thorough: number % 4 > 1,
      shuffler: number < 4 ? null : Random.fromSeed(number),
    };
    // No one attempt may spend everything going round in a circle.
    const budget = { steps: share };
    const moves = new Attempt(start, chores, temperament, budget).play();
    if (moves) return moves;
    stepsLeft -= share - budget.steps;
  }
  return null;
}

function byExploring(start: Situation): Move[] | null {
  for (let seed = 0; seed < EXPLORATIONS; seed++) {
    // A way that is never seen makes the better walkthrough, but a world may need its thief to be caught.
    const manner = { isRough: seed % 4 !== 3, isShy: seed % 3 !== 2 };
    const moves = explore(start, Random.fromSeed(seed), MOVES_PER_EXPLORATION, manner);
    if (moves) return moves;
  }
  return null;
}

/** Moves that win from here, or null when none were found within the budget, which proves nothing. */
export function winningMoves(start: Situation): Move[] | null {
  // Chores take no heed of guards or the clock.
  const [first, second] = keepsTime(start.world) ? [byExploring, byChores] : [byChores, byExploring];
  return first(start) ?? second(start);
}

/** The same, as a player would type them. */
export function searchForWin(start: Situation): string[] | null {
  return winningMoves(start)?.map(commandFor) ?? null;
}
