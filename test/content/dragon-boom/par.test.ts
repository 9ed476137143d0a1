import { range } from '../../../renderer/core/lists';
import { LEVELS } from '../../../renderer/games/dragon-boom/common/content/levels';
import { isCleared, shoot } from '../../../renderer/games/dragon-boom/common/rules/board';
import { fewestShots } from '../../../renderer/games/dragon-boom/common/rules/solver';
import { puzzleOf } from '../../unit/renderer/games/dragon-boom/boards';

/** Tries every dart in every order, wasted ones too, with no pruning. */
function exhaustivePar(board, known = new Map()) {
  if (isCleared(board)) return 0;
  const key = `${board.balloons}${board.darts}`;
  if (!known.has(key)) {
    const landings = range(16)
      .map((slot) => shoot(board, slot))
      .filter((landing) => landing && landing.shot.kind !== 'mismatch');
    known.set(key, 1 + Math.min(...landings.map((landing) => exhaustivePar(landing.board, known))));
  }
  return known.get(key);
}

test('par agrees with exhaustive search on Easy boards', () => {
  for (const seed of range(40)) {
    const { board } = puzzleOf(LEVELS.easy, seed);
    const solution = fewestShots(board);
    expect(solution).toHaveLength(exhaustivePar(board));
    expect(isCleared(solution.reduce((before, slot) => shoot(before, slot).board, board))).toBe(true);
  }
});
