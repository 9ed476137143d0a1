import { advise, starsFor } from '../../../../../renderer/games/dragon-boom/common/rules/solver';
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
