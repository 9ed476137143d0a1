import { PALETTES } from '../../../../../renderer/games/dragon-boom/common/content/palettes';
import { aimInWords, boardInWords, shotInWords } from '../../../../../renderer/games/dragon-boom/common/narration';
import { shoot } from '../../../../../renderer/games/dragon-boom/common/rules/board';
import { slotAt } from '../../../../../renderer/games/dragon-boom/common/rules/ring';
import { commentOn } from '../../../../../renderer/games/dragon-boom/common/text';
import { drawn } from './boards';

const BOARD = drawn(`
    G .  . .
  . / RG B . .
  R b .  B * Y
  . . .  G . .
  Y . .  ^ . .
    . .  . .`);
const { festival, contrast } = PALETTES;

test('a board is told row by row, in the colours of the palette', () => {
  expect(boardInWords(BOARD, festival)).toBe(
    '4 by 4. Row 1: mirror that joins top and left, red balloon holding green, blue balloon, empty. ' +
      'Row 2: blue lantern, empty, blue balloon, firecracker. Row 3: empty, empty, green balloon, empty. ' +
      'Row 4: empty, empty, fan, empty. Darts: green at the top of column 1, yellow at the right of row 2, ' +
      'yellow at the left of row 4 and red at the left of row 2.',
  );
  expect(boardInWords(BOARD, contrast)).toContain('crimson balloon holding white');
});

test.each([
  ['top', 1, 'No dart.'],
  ['top', 0, 'Green dart, by the mirror that joins top and left at row 1 column 1, facing nothing.'],
  ['left', 1, 'Red dart, by the blue lantern at row 2 column 1, facing the blue balloon at row 2 column 3.'],
])('the aim from %s %i is what the sight line shows', (edge, lane, words) => {
  expect(aimInWords(BOARD, slotAt(4, edge, lane), festival)).toBe(words);
});

test.each([
  [BOARD, 'top', 0, 'The green dart hit nothing. 5 balloons and 3 darts left.'],
  [BOARD, 'left', 3, 'The yellow dart stopped the fan at row 4 column 3. 5 balloons and 3 darts left.'],
  [
    BOARD,
    'left',
    1,
    'The red dart put out 1 lantern, turned blue, and burst 1 balloon, at row 2 column 3. The green balloon rose to row 2 column 3. 4 balloons and 3 darts left.',
  ],
  [
    drawn('. . .\nR * GB . .\n. . . . .\n. . . . .\n. . .'),
    'left',
    0,
    'The red dart set off 1 firecracker, which burst 1 balloon, at row 1 column 2. The blue balloon inside is freed at row 1 column 2. 1 balloon and 0 darts left.',
  ],
  [
    drawn('. . .\nR . G . .\n. . . . .\n. . . . .\n. . .'),
    'left',
    0,
    'The red dart struck the green balloon at row 1 column 2, and burst nothing. 1 balloon and 0 darts left.',
  ],
])('shot %# is told with all that it changed', (board, edge, lane, words) => {
  expect(shotInWords(board, shoot(board, slotAt(board.size, edge, lane)), festival)).toBe(words);
});

test('a board cleared over par says what three stars need', () => {
  const commentAfter = (shots) => commentOn({ outcome: 'won', shots: Array(shots) }, { solution: Array(3) });
  expect([3, 5].map(commentAfter)).toEqual(['Cleared in 3 shots.', 'Cleared in 5 shots. Three stars need 3.']);
});
