import { isCleared, shoot } from '../../../renderer/games/dragon-boom/common/rules/board';
import { boardOf } from '../../../renderer/games/dragon-boom/common/rules/board-code';
import { positionsFrom } from '../../../renderer/games/dragon-boom/common/rules/positions';
import { fewestShots } from '../../../renderer/games/dragon-boom/common/rules/solver';
import { verdictOn } from '../../../renderer/games/dragon-boom/modes/designer/rules/verdict';
import { chanceOf, HABITS } from '../../../renderer/games/dragon-boom/modes/lantern-road/bots/habits';
import { CHAPTERS } from '../../../renderer/games/dragon-boom/modes/lantern-road/content/chapters';
import { IDEAS } from '../../../renderer/games/dragon-boom/modes/lantern-road/content/ideas';
import { RIDDLES } from '../../../renderer/games/dragon-boom/modes/lantern-road/rules/riddles';
import { faultOf, leftWithout, lesserBoards, MOST_POSITIONS } from '../../../scripts/riddles/proof';
import { isBaffling, readingOf } from '../../../scripts/riddles/routine';

/** Each shows an idea for the first time, and lets the routine point at it. */
const GENTLE = [
  'The Long Shot',
  'The Scenic Route',
  'A Shot in the Dark',
  'Thrift',
  'One Blue Dart Too Many',
  'Glass Ceiling',
];

const readingFor = (code) => readingOf(positionsFrom(boardOf(code), MOST_POSITIONS).at(-1));

describe.each(RIDDLES)('riddle $number, $title', ({ code, par, ideas, chapter }) => {
  const board = boardOf(code);

  test('is won in par, and takes every dart', () => {
    const solution = fewestShots(board);
    expect(isCleared(solution.reduce((before, slot) => shoot(before, slot).board, board))).toBe(true);
    expect([solution.length, board.darts.filter(Boolean).length]).toEqual([par, par]);
  });

  test.each(ideas)('cannot be won with the move of %s forbidden, though all but one balloon can be burst', (idea) => {
    expect(leftWithout(idea, positionsFrom(board, MOST_POSITIONS).at(-1))).toBe(1);
  });

  test('is won by neither the biggest nor the smallest burst, however their ties fall', () => {
    expect([chanceOf(HABITS.biggest, board), chanceOf(HABITS.smallest, board)]).toEqual([0, 0]);
  });

  test('is no riddle with any dart, piece or balloon taken away', () => {
    expect(faultOf(board, ideas)).toBeNull();
    expect(lesserBoards(board).filter((lesser) => faultOf(lesser, ideas) === null)).toEqual([]);
    expect(verdictOn(board)).toEqual({ kind: 'winnable', par, ways: 1, spares: { darts: [], pieces: [] } });
  });

  test('has only pieces that the road has taught', () => {
    const taught = CHAPTERS.slice(0, CHAPTERS.indexOf(chapter) + 1).map(({ piece }) => piece?.kind);
    expect(taught).toEqual(expect.arrayContaining(board.pieces.flatMap((piece) => piece?.kind ?? [])));
  });
});

test('the routine is baffled by all but the gentle riddles', () => {
  expect(RIDDLES.filter(({ code }) => !isBaffling(readingFor(code))).map(({ title }) => title)).toEqual(GENTLE);
});

test.each([
  ['solves a board by elimination', 'P-506SX8-RX100J-FN948F-3ME1CE-635', 0, 0, false],
  ['makes one wrong guess', 'P-03F55F-G84CSR-DTGZ1T-H3FZ5C-1XE', 0, 1, false],
  ['is shown where to look', 'P-013Y7R-KFKNZD-42GENK-X85YET-9A8', 2, 2, true],
])('the routine is not baffled when it %s', (_, code, giveaways, misled, seemsImpossible) => {
  expect(readingFor(code)).toEqual({ giveaways, misled, seemsImpossible });
  expect(isBaffling(readingFor(code))).toBe(false);
});

test('there are at least 24, with twelve ideas, and the last join two that have been met alone', () => {
  // By where they lie on the road, since a new riddle goes at the end of the list.
  const inOrder = RIDDLES.toSorted((a, b) => a.fork.number - b.fork.number);
  const [alone, last] = [inOrder.slice(0, -4), inOrder.slice(-4)];
  const met = new Set(alone.flatMap(({ ideas }) => ideas));
  expect(RIDDLES.length).toBeGreaterThanOrEqual(24);
  for (const field of ['code', 'title']) expect(new Set(RIDDLES.map((each) => each[field])).size).toBe(RIDDLES.length);
  expect([met, met.size >= 12]).toEqual([new Set(Object.keys(IDEAS)), true]);
  expect(last.map(({ ideas }) => new Set(ideas).size)).toEqual([2, 2, 2, 2]);
});
