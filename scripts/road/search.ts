import { range } from '../../renderer/core/lists';
import type { Random } from '../../renderer/core/random';
import { isCleared, isUseful, shoot } from '../../renderer/games/dragon-boom/common/rules/board';
import type { Board } from '../../renderer/games/dragon-boom/common/rules/board-parts';
import { fixtureAt } from '../../renderer/games/dragon-boom/common/rules/pieces';
import type { Cell, Slot } from '../../renderer/games/dragon-boom/common/rules/ring';
import { fewestShots } from '../../renderer/games/dragon-boom/common/rules/solver';
import { chanceOf, HABITS } from '../../renderer/games/dragon-boom/modes/lantern-road/bots/habits';
import {
  difficultyOf,
  MOST_POSITIONS,
  type Survey,
  survey,
} from '../../renderer/games/dragon-boom/modes/lantern-road/rules/survey';
import type { Draft } from './arming';
import { Drafts } from './drafts';
import type { Recipe } from './recipes';

/** A flaw of this size or more rules a board out. */
const FATAL = 3;
const DIFFICULTY_TOLERANCE = 0.2;
const ROUGH_CHANGES = 2500;
const CHANGES = 700;
/** How much worse a change may be and still be kept, at first. It falls to nothing. */
const FIRST_SLACK = 0.5;

export interface Find extends Draft {
  survey: Survey;
  flaws: number;
}

function without(board: Board, isGone: (cell: Cell) => boolean): Board {
  return { ...board, pieces: board.pieces.map((piece, cell) => (isGone(cell) ? null : piece)) };
}

function clears(start: Board, shots: Slot[]): boolean {
  let board = start;
  for (const slot of shots) {
    const landing = shoot(board, slot);
    if (!landing || !isUseful(landing.shot)) break;
    board = landing.board;
  }
  return isCleared(board);
}

/** Fixtures that the solution can do without, and kinds of fixture that the board can. */
function idlePieces({ board, solution }: Draft): number {
  const cells = range(board.size ** 2).filter((cell) => fixtureAt(board, cell));
  const idle = cells.filter((gone) =>
    clears(
      without(board, (cell) => cell === gone),
      solution,
    ),
  );
  const kinds = [...new Set(cells.map((cell) => board.pieces[cell]?.kind))];
  const needless = kinds.filter((kind) => fewestShots(without(board, (cell) => board.pieces[cell]?.kind === kind)));
  return idle.length + needless.length;
}

/** Null if the biggest burst can win, or the board is too large to survey, or has more flaws than `most`. */
function judge(board: Board, recipe: Recipe, most: number): Find | null {
  if (recipe.beatsHabits && chanceOf(HABITS.biggest, board) > 0) return null;
  const found = survey(board, MOST_POSITIONS);
  if (!found) return null;
  const amiss = Math.abs(difficultyOf(found) - recipe.difficulty);
  const plainFlaws =
    (amiss > DIFFICULTY_TOLERANCE ? FATAL + amiss : amiss) +
    (recipe.beatsHabits ? 3 * chanceOf(HABITS.smallest, board) : 0) +
    0.6 * Math.abs(found.par - recipe.par) +
    // Stars mean most where there is a longer way to win, and a board reads best with few spare darts.
    (found.longestWin > found.par || recipe.par < 5 ? 0 : 0.7) +
    0.06 * (board.darts.filter(Boolean).length - found.par);
  if (plainFlaws > most) return null;
  const solution = fewestShots(board) ?? [];
  const flaws = plainFlaws + FATAL * idlePieces({ board, solution });
  return flaws > most ? null : { board, solution, survey: found, flaws };
}

/** Works a fresh draft towards the right length, and against the biggest burst. Both are far quicker than a survey. */
function roughOut(drafts: Drafts, recipe: Recipe): Draft {
  const flawsOf = ({ board, solution }: Draft): number =>
    0.3 * Math.max(0, solution.length - recipe.par - 1) +
    (recipe.beatsHabits ? Math.sqrt(chanceOf(HABITS.biggest, board)) : 0);
  let draft = drafts.fresh();
  let flaws = flawsOf(draft);
  for (let change = 0; change < ROUGH_CHANGES && flaws > 0; change++) {
    const next = drafts.varied(draft);
    const nextFlaws = flawsOf(next);
    if (nextFlaws <= flaws) [draft, flaws] = [next, nextFlaws];
  }
  return draft;
}

/** Improves a rough draft by small changes. */
function climb(recipe: Recipe, random: Random): Find | null {
  const drafts = new Drafts(recipe, random);
  let present = judge(roughOut(drafts, recipe).board, recipe, Infinity);
  if (!present) return null;

  let best = present;
  for (const change of range(CHANGES)) {
    const slack = (FIRST_SLACK * random.between(0, CHANGES - change)) / CHANGES;
    present = judge(drafts.varied(present).board, recipe, present.flaws + slack) ?? present;
    if (present.flaws < best.flaws) best = present;
  }
  return best;
}

/** The best board of `climbs` climbs, or of as many more as it takes to find one with no fatal flaw. */
export function chooseBoard(recipe: Recipe, random: Random, climbs: number): Find {
  let best: Find | null = null;
  for (let done = 0; done < climbs || !best; done++) {
    const find = climb(recipe, random);
    if (find && find.flaws < (best?.flaws ?? FATAL)) best = find;
  }
  return best;
}
