import { at } from '../../../../core/lists';

export interface Trial {
  worth: number;
  /** What it cost to imagine. */
  steps: number;
}

/**
 * Successive halving: every move gets some trials, and the better half gets more, until one is left. Of equals, the
 * earliest wins. The budget is in steps and not time, so that a seed replays on any machine.
 */
export function bestByTrial<Move>(moves: Move[], budget: number, imagine: (move: Move, nth: number) => Trial): Move {
  let candidates = moves.map((move) => ({ move, worth: 0 }));
  const stepsEachHeat = budget / Math.ceil(Math.log2(candidates.length));
  for (let nth = 0; candidates.length > 1; ) {
    for (let spent = 0; spent < stepsEachHeat; nth++) {
      for (const candidate of candidates) {
        const { worth, steps } = imagine(candidate.move, nth);
        candidate.worth += worth;
        spent += steps;
      }
    }
    candidates = candidates.toSorted((a, b) => b.worth - a.worth).slice(0, Math.ceil(candidates.length / 2));
  }
  return at(candidates, 0).move;
}
