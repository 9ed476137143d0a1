import { boardOf } from '../../../../../renderer/games/dragon-boom/common/rules/board-code';
import { advise, fewestShotsWithin, starsFor } from '../../../../../renderer/games/dragon-boom/common/rules/solver';
import { drawn } from './boards';

test('a hint says how far back the board could still be won', () => {
  const start = drawn('R .\nR R G .\n. R . .\n. .');
  const winnable = drawn('R G\n. R G .\n. R . .\n. .');
  expect(advise([start])).toBeNull();
  expect(advise([start, start, winnable])).toEqual({ undos: 2, solution: [0, 1] });
});

test('stars fall away from par', () => {
  expect([8, 9, 10, 11].map((shots) => starsFor(shots, 8))).toEqual([3, 2, 2, 1]);
});

test('a full board with a colour that no dart has is settled without a search', () => {
  const board = boardOf('P-01ST9F-SHE8P8-7ZYA30-7ZKRM6-C7TD1E-3BSEM1-VT87FA-6ATXXN-17W');
  expect(fewestShotsWithin(board, 1)).toBeNull();
});
