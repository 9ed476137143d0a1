import fc from 'fast-check';
import { LEVELS } from '../../../../../renderer/games/dragon-boom/common/content/levels';
import { isCleared } from '../../../../../renderer/games/dragon-boom/common/rules/board';
import { boardOf, encodeBoard } from '../../../../../renderer/games/dragon-boom/common/rules/board-code';
import { COLOURS } from '../../../../../renderer/games/dragon-boom/common/rules/board-parts';
import { afterRises, risesOn } from '../../../../../renderer/games/dragon-boom/common/rules/pieces';
import { fewestShots } from '../../../../../renderer/games/dragon-boom/common/rules/solver';
import { SHELF } from '../../../../../renderer/games/dragon-boom/contract';
import {
  BRUSHES,
  blankBoard,
  painted,
  placeAt,
  resized,
  stepped,
} from '../../../../../renderer/games/dragon-boom/modes/designer/rules/painting';
import {
  afterClearing,
  newEntry,
  repainted,
  trophiesForDesign,
  twinOf,
  withBoard,
  withoutBoard,
} from '../../../../../renderer/games/dragon-boom/modes/designer/rules/shelf';
import { verdictOn } from '../../../../../renderer/games/dragon-boom/modes/designer/rules/verdict';
import { anyBoardWith, drawn, PIECE_KINDS, puzzleOf } from './boards';

const NOTHING_SPARE = { darts: [], pieces: [] };
const CROSS = drawn('. R .\nR R R R .\n. . R . .\n. . R . .\n. . .');

describe('painting', () => {
  const lane = fc.integer({ min: -1, max: 6 });
  const dab = fc.record({
    row: lane,
    column: lane,
    brush: fc.constantFrom(...BRUSHES),
    colour: fc.constantFrom(...COLOURS),
  });
  const size = fc.integer({ min: 3, max: 6 });

  test('whatever is painted can be stored, and has a code once its balloons have risen', () => {
    fc.assert(
      fc.property(size, size, fc.array(dab, { maxLength: 60, size: 'max' }), (first, last, dabs) => {
        const paint = (board, each) => (placeAt(first, each) ? painted(board, placeAt(first, each), each) : board);
        const board = resized(dabs.reduce(paint, blankBoard(first)), last);
        const shelf = withBoard(SHELF.initial, newEntry(SHELF.initial, { maker: 'player', board }));
        expect(SHELF.format.decode(SHELF.format.encode(shelf)).value).toEqual(shelf);
        const settled = afterRises(board, risesOn(board));
        if (!isCleared(settled)) expect(boardOf(encodeBoard(settled))).toEqual(settled);
      }),
      { seed: 1 },
    );
  });

  test('each brush replaces what was there, but an inner balloon goes inside, and the frame takes darts', () => {
    const strokes = [
      [0, 0, 'inner', 'G'],
      [0, 1, 'lantern', 'B'],
      [0, 2, 'eraser', 'B'],
      [1, 0, '\\', 'B'],
      [1, 1, 'firecracker', 'B'],
      [2, 2, 'fan', 'B'],
      [3, 0, 'fan', 'Y'],
      [-1, 1, 'eraser', 'Y'],
    ];
    const board = strokes.reduce(
      (on, [row, column, brush, colour]) => painted(on, placeAt(3, { row, column }), { brush, colour }),
      CROSS,
    );
    expect(board).toEqual(drawn('. . .\nR RG b . .\n. \\ * . .\n. . R ^ .\nY . .'));
  });

  test('a larger board keeps each dart in its lane, and shrinks back to what it was', () => {
    const board = drawn('R . .\n. R . . G\n. . . . .\nY . . B .\n. . B');
    expect(resized(board, 4)).toEqual(drawn('R . . .\n. R . . . G\n. . . . . .\nY . . B . .\n. . . . . .\n. . B .'));
    expect(resized(resized(board, 6), 3)).toEqual(board);
  });

  test.each([
    ['stops at the frame', [-1, 1], [-1, 0], [-1, 1]],
    ['goes round a corner', [-1, 2], [0, 1], [0, 3]],
    ['and back', [0, 3], [-1, 0], [-1, 2]],
    ['comes back onto a board that has shrunk', [5, 5], [0, 0], [2, 3]],
  ])('the cursor %s', (_, ...spots) => {
    const [from, by, to] = spots.map(([row, column]) => ({ row, column }));
    expect(stepped(3, from, by)).toEqual(to);
  });
});

describe('the verdict', () => {
  test.each([
    ['a blank board', '. R .\n. . . . .\n. . * . .\n. . . . .\n. . .', { kind: 'empty' }],
    ['a gap above a fan', '. . .\n. . . . .\n. R . . .\n. ^ . . .\n. . .', { kind: 'unsettled', cells: [3] }],
    [
      'a balloon that no dart reaches',
      '. . .\nR R . GB .\n. . . . .\n. . . . .\n. . .',
      { kind: 'unwinnable', fewestLeft: 2 },
    ],
    [
      'two shots in either order',
      '. . .\nR R . . .\n. . . . .\nG G . . .\n. . .',
      { kind: 'winnable', par: 2, ways: 1, spares: NOTHING_SPARE },
    ],
    [
      'two darts for one job',
      'R . .\nR R . . .\n. . . . .\n. . . . .\n. . .',
      { kind: 'winnable', par: 1, ways: 2, spares: NOTHING_SPARE },
    ],
    [
      'a longer way, and a mirror that nothing meets',
      'R . .\nR R R . .\n. . . . .\n. . . / .\n. . .',
      { kind: 'winnable', par: 1, ways: 1, spares: { darts: [0], pieces: [8] } },
    ],
    [
      'a lantern that dyes a dart its own colour',
      '. . .\nR r R . .\n. . . . .\n. . . . .\n. . .',
      { kind: 'winnable', par: 1, ways: 1, spares: { darts: [], pieces: [0] } },
    ],
    [
      'a fan that is only in the way',
      '. . R\nR ^ R . .\n. . . . .\n. . . . .\nG . .',
      { kind: 'winnable', par: 2, ways: 1, spares: { darts: [2], pieces: [] } },
    ],
  ])('on %s', (_, picture, verdict) => {
    expect(verdictOn(drawn(picture))).toEqual(verdict);
  });

  test('has the solver’s par, which no spare dart or piece changes by going', () => {
    let spared = 0;
    fc.assert(
      fc.property(
        anyBoardWith(...PIECE_KINDS).filter(({ size }) => size === 3),
        (board) => {
          const { kind, par, spares = NOTHING_SPARE } = verdictOn(board);
          expect([kind, par]).toEqual(
            fewestShots(board) ? ['winnable', fewestShots(board).length] : ['unwinnable', undefined],
          );
          const lesser = [
            ...spares.darts.map((slot) => ({ ...board, darts: board.darts.with(slot, null) })),
            ...spares.pieces.map((cell) => ({ ...board, pieces: board.pieces.with(cell, null) })),
          ];
          spared += lesser.length;
          for (const each of lesser) expect(fewestShots(each)).toHaveLength(par);
        },
      ),
      { seed: 1, numRuns: 150 },
    );
    expect(spared).toBeGreaterThan(20);
  });

  test.each([
    ['a colour that no dart has', '. .', 'unwinnable'],
    ['one that a lantern gives', 'g .', 'gave-up'],
    ['one that a firecracker may blast', '* .', 'gave-up'],
  ])('with no budget, on %s', (_, cells, kind) => {
    const board = drawn(`R R .\nR R RG R .\n. ${cells} . .\n. . . . .\n. . .`);
    expect(verdictOn(board, { whole: 0, pieces: 0, par: 0 }).kind).toBe(kind);
  });

  test('says less as its budget runs out, and then that it has given up', () => {
    const { board } = puzzleOf(LEVELS.easy, 1);
    const par = fewestShots(board).length;
    expect(verdictOn(board, { whole: 5, pieces: 0, par: 1e6 })).toEqual({
      kind: 'winnable',
      par,
      ways: null,
      spares: null,
    });
    expect(verdictOn(board, { whole: 5, pieces: 0, par: 5 })).toEqual({ kind: 'gave-up' });
    const withAMirror = painted(CROSS, { cell: 8 }, { brush: '/' });
    expect(verdictOn(withAMirror, { whole: 99, pieces: 1, par: 0 })).toEqual({
      kind: 'winnable',
      par: 2,
      ways: 1,
      spares: null,
    });
  });
});

describe('the shelf', () => {
  const first = newEntry(SHELF.initial, { maker: 'player', board: CROSS, par: 2 });
  const second = newEntry({ boards: [first] }, { maker: 'friend', board: blankBoard(3) });
  const shelf = [first, second].reduce(withBoard, SHELF.initial);

  test('a new board goes first, a changed one stays in its place, and one that is there already is found', () => {
    const changed = withBoard(shelf, { ...first, title: 'Cross' });
    expect(changed.boards.map(({ id, title }) => [id, title])).toEqual([
      [2, ''],
      [1, 'Cross'],
    ]);
    expect([twinOf(shelf, boardOf(encodeBoard(CROSS))), twinOf(withoutBoard(shelf, first), CROSS)]).toEqual([
      first,
      undefined,
    ]);
  });

  test('a board keeps its best stars until it is repainted', () => {
    const cleared = afterClearing(afterClearing(first, 3), 1);
    expect([cleared.stars, repainted(cleared, blankBoard(4))]).toMatchObject([3, { par: null, stars: null }]);
  });

  test.each([
    ['a cell too few', { board: { ...CROSS, balloons: CROSS.balloons.slice(1) } }],
    ['a mirror in a balloon', { board: { ...CROSS, pieces: CROSS.pieces.with(0, { kind: 'mirror', slant: '/' }) } }],
    ['a par but no balloon', { board: blankBoard(3) }],
    ['no board', { board: null }],
  ])('a stored board with %s costs no other', (_, damage) => {
    const text = SHELF.format.encode({ boards: [second, { ...first, ...damage }] });
    expect(SHELF.format.salvage(text, { initial: SHELF.initial, names: SHELF.recordNames })).toEqual({
      value: { boards: [second] },
      losses: [{ name: 'shelved board', isMadeGood: false }],
    });
  });

  const TIGHT = { kind: 'winnable', par: 5, ways: 1, spares: NOTHING_SPARE };
  test.each([
    ['is a tight board that its maker has cleared', {}, {}, ['brush']],
    ['is not a friend’s', { maker: 'friend' }, {}, []],
    ['is not one that was shown', { stars: 0 }, {}, []],
    ['is not a short one', {}, { par: 4 }, []],
    ['is not one with two ways', {}, { ways: 2 }, []],
    ['is not one with a spare dart', {}, { spares: { darts: [0], pieces: [] } }, []],
  ])('a masterpiece %s', (_, entry, verdict, ids) => {
    expect(trophiesForDesign({ ...first, stars: 3, ...entry }, { ...TIGHT, ...verdict }).map(({ id }) => id)).toEqual(
      ids,
    );
  });
});
