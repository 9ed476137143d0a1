import { isStuck, shoot } from '../../../../../renderer/games/dragon-boom/common/rules/board';
import { slotAt } from '../../../../../renderer/games/dragon-boom/common/rules/ring';
import { drawn } from './boards';

const board = drawn(`
    R G B .
  R R R G R R
  G . . G G B
  B . . . . Y
  R R B . Y .
    R B G Y
`);
const fire = (edge, lane) => shoot(board, slotAt(4, edge, lane));

test('a burst runs along the line and stops at another colour', () => {
  expect(fire('left', 0).shot).toMatchObject({ kind: 'burst', cells: [0, 1] });
});

test('a burst stops at a gap, and does not spread sideways', () => {
  expect(fire('top', 0).shot.cells).toEqual([0]);
});

test('a dart flies through empty cells', () => {
  expect(fire('left', 1).shot.cells).toEqual([6, 7]);
});

test('another colour is a mismatch, and bursts nothing', () => {
  const { shot, board: after } = fire('top', 1);
  expect(shot).toMatchObject({ kind: 'mismatch', cell: 1, dart: 'G', balloon: 'R' });
  expect(after.balloons).toEqual(board.balloons);
});

test('a dart that meets nothing is spent, and an empty slot fires nothing', () => {
  const { shot, board: after } = fire('left', 2);
  expect(shot.kind).toBe('wasted');
  expect(shoot(after, shot.slot)).toBeNull();
});

test('a board is stuck once no dart faces its own colour', () => {
  expect(isStuck(board)).toBe(false);
  expect(isStuck(drawn('G .\n. R G .\nB . . .\n. .'))).toBe(true);
});
