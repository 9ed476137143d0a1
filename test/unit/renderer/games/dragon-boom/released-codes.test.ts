import { createHash } from 'node:crypto';
import { decodeBoard, encodeBoard } from '../../../../../renderer/games/dragon-boom/common/rules/board-code';
import digests from '../../../../fixtures/released-codes.json' with { type: 'json' };

// Players keep codes. Neither these values nor the fixture may ever change.
const ONE_OF_EVERYTHING = 'P-1F8TD5-QST86S-3WXPC8-AYA0XR-MMTS2N-V8XEH4-KA3A6W-MA9ZCK-TXK';

const cellsOf = ({ balloons, pieces }) =>
  balloons.map((balloon, cell) => [balloon, ...Object.values(pieces[cell] ?? {})].filter(Boolean).join(' '));

test('a P code means what it always has, for every kind of cell and dart', () => {
  const board = decodeBoard(ONE_OF_EVERYTHING);
  const colours = ['R', 'G', 'B', 'Y'];
  expect(cellsOf(board)).toEqual([
    'fan',
    '',
    ...colours,
    ...colours.flatMap((outer) => colours.map((inner) => `${outer} inner ${inner}`)),
    ...colours.map((colour) => `lantern ${colour}`),
    'mirror /',
    'mirror \\',
    'firecracker',
    ...Array(7).fill(''),
  ]);
  expect(board.darts.map((dart) => dart ?? '-').join('')).toBe('-RGBY-RGBY-RGBY-RGBY-RGB');
  expect(encodeBoard(board)).toBe(ONE_OF_EVERYTHING);
});

test('each of the 163 released boards has the code, and the code the board, that it had', () => {
  const today = Object.keys(digests).map((code) => {
    const board = decodeBoard(code);
    const digest = createHash('sha256').update(JSON.stringify([board.size, cellsOf(board), board.darts]));
    return [encodeBoard(board), digest.digest('hex').slice(0, 8)];
  });
  expect([today.length, Object.fromEntries(today)]).toEqual([163, digests]);
});

test('a piece that the format does not know is refused, and never written as another', () => {
  const board = decodeBoard(ONE_OF_EVERYTHING);
  expect(() => encodeBoard({ ...board, pieces: board.pieces.with(1, { kind: 'magnet' }) })).toThrow(
    'no code describes',
  );
});
