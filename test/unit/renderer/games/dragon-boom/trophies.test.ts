import { shoot } from '../../../../../renderer/games/dragon-boom/common/rules/board';
import { boardOf } from '../../../../../renderer/games/dragon-boom/common/rules/board-code';
import { fewestShots } from '../../../../../renderer/games/dragon-boom/common/rules/solver';
import { trophiesForShot } from '../../../../../renderer/games/dragon-boom/common/rules/trophies';
import { PROGRESS } from '../../../../../renderer/games/dragon-boom/contract';
import { CHAPTERS } from '../../../../../renderer/games/dragon-boom/modes/lantern-road/content/chapters';
import { RIDDLES } from '../../../../../renderer/games/dragon-boom/modes/lantern-road/rules/riddles';
import { afterClearing, boardsOf, ROAD } from '../../../../../renderer/games/dragon-boom/modes/lantern-road/rules/road';
import { trophiesForRound } from '../../../../../renderer/games/dragon-boom/modes/timed/rules/records';
import { trophiesProvedBy } from '../../../../../renderer/games/dragon-boom/trophies';

const idsOf = (trophies) => trophies.map(({ id }) => id);
const FRESH = PROGRESS.initial;
const SUNDAY = 20_814;
const withRoad = (boards, stars) => ({
  ...FRESH,
  road: boards.reduce((road, board) => afterClearing(road, board, stars), FRESH.road),
});
const withStars = (stars) => ({
  ...FRESH,
  records: {
    relaxed: {},
    standard: Object.fromEntries(
      Object.entries(stars).map(([level, each]) => [level, { wins: 1, bestMs: 1, stars: each }]),
    ),
  },
});

function earnedOn({ code }) {
  let board = boardOf(code);
  return fewestShots(board).flatMap((slot) => {
    const [before, landing] = [board, shoot(board, slot)];
    board = landing.board;
    return idsOf(trophiesForShot(before, landing.shot));
  });
}

test('the road’s own solutions earn the trick shots, and its first board none', () => {
  const boards = [1, 4].flatMap((place) => boardsOf(CHAPTERS[place]));
  expect(boards.flatMap(earnedOn)).toEqual(expect.arrayContaining(['mirror', 'firecracker']));
  expect(earnedOn(ROAD[0])).toEqual([]);
});

test('only a win in the last seconds is by a whisker', () => {
  const ends = [
    ['cleared', 2],
    ['cleared', 3],
    ['time', 0],
  ];
  expect(ends.map(([kind, left]) => idsOf(trophiesForRound({ outcome: { kind } }, left)))).toEqual([
    ['cats-eye'],
    [],
    [],
  ]);
});

test.each([
  ['nothing', FRESH, []],
  ['a board that was shown', withRoad([ROAD[0]], 0), []],
  ['a perfect chapter', withRoad(boardsOf(CHAPTERS[0]), 3), ['lantern', 'tiara']],
  ['the whole road', withRoad(ROAD, 2), ['lantern', 'statuette']],
  ['every riddle', withRoad(RIDDLES, 3), ['puzzle-box']],
  ['every riddle shown', withRoad(RIDDLES, 0), []],
  ['every level', withStars({ easy: 3, medium: 3, hard: 2 }), ['hourglass']],
  ['every level in par', withStars({ easy: 3, medium: 3, hard: 3 }), ['hourglass', 'dart']],
])('records of %s prove their trophies', (_, progress, ids) => {
  expect(idsOf(trophiesProvedBy(progress, { won: [], results: {} }))).toEqual(ids);
});

test.each([
  ['a Sunday in par', SUNDAY, 3, ['egg']],
  ['a Sunday over par', SUNDAY, 2, []],
  ['a Monday in par', SUNDAY + 1, 3, []],
])('%s proves its trophies', (_, day, stars, ids) => {
  expect(idsOf(trophiesProvedBy(FRESH, { won: [day], results: { [day]: { best: { stars } } } }))).toEqual(ids);
});
