import { range } from '../../../../../renderer/core/lists';
import { LEVELS } from '../../../../../renderer/games/dragon-boom/common/content/levels';
import { isCleared, shoot } from '../../../../../renderer/games/dragon-boom/common/rules/board';
import { advise, fewestShots, starsFor } from '../../../../../renderer/games/dragon-boom/common/rules/solver';
import { drawn, puzzleOf } from './boards';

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

test('a hint says how far back the board could still be won', () => {
  const start = drawn('R .\nR R G .\n. R . .\n. .');
  const winnable = drawn('R G\n. R G .\n. R . .\n. .');
  expect(advise([start])).toBeNull();
  expect(advise([start, start, winnable])).toEqual({ undos: 2, solution: [0, 1] });
});

test('stars fall away from par', () => {
  expect([8, 9, 10, 11].map((shots) => starsFor(shots, 8))).toEqual([3, 2, 2, 1]);
});
