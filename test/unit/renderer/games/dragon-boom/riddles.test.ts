import { PROGRESS } from '../../../../../renderer/games/dragon-boom/contract';
import { CHAPTERS } from '../../../../../renderer/games/dragon-boom/modes/lantern-road/content/chapters';
import { MAP, STOPS } from '../../../../../renderer/games/dragon-boom/modes/lantern-road/content/road-stops';
import {
  isRiddleOpen,
  RIDDLES,
  rewardsFor,
  riddleBeside,
  riddlesOf,
} from '../../../../../renderer/games/dragon-boom/modes/lantern-road/rules/riddles';
import {
  afterClearing,
  boardsOf,
  nextBoard,
  ROAD,
  starsOn,
} from '../../../../../renderer/games/dragon-boom/modes/lantern-road/rules/road';

const clearing = (boards, stars = 1, road = PROGRESS.initial.road) =>
  boards.reduce((before, board) => afterClearing(before, board, stars), road);
const openOn = (road) => RIDDLES.filter((riddle) => isRiddleOpen(road, riddle));
const FIRST = RIDDLES.find(({ rewards }) => !rewards);

test('a riddle opens with the board at its fork, and is offered there until it is answered unaided', () => {
  const road = clearing([FIRST.fork], 0);
  expect([openOn(clearing([])), openOn(road)]).toEqual([[], [FIRST]]);
  const offers = [road, clearing([FIRST], 0, road), clearing([FIRST], 3, road)].map((each) =>
    riddleBeside(each, FIRST.fork),
  );
  expect(offers).toEqual([FIRST, FIRST, undefined]);
});

test('riddles are numbered from 73, and neither count as the road’s boards nor hold it up', () => {
  const road = clearing(RIDDLES, 3);
  expect([RIDDLES[0].number, starsOn(road, ROAD), nextBoard(road), nextBoard(clearing(ROAD))]).toEqual([
    73,
    0,
    ROAD[0],
    undefined,
  ]);
});

describe.each(CHAPTERS)('$title', (chapter) => {
  test('has a reward, which opens only with its last board', () => {
    const [all, allButOne] = [clearing(boardsOf(chapter)), clearing(boardsOf(chapter).slice(1))];
    expect(rewardsFor(all, chapter).map(({ rewards }) => rewards)).toEqual(['chapter']);
    expect(rewardsFor(allButOne, chapter)).toEqual([]);
  });

  test('opens the road’s rewards too, if it is the last to be finished', () => {
    const [done, nearly] = [ROAD, ROAD.filter((board) => board !== boardsOf(chapter)[0])].map((boards) =>
      clearing(boards),
    );
    expect(rewardsFor(done, chapter).filter(({ rewards }) => rewards === 'road')).toHaveLength(3);
    expect([openOn(done), openOn(nearly).filter(({ rewards }) => rewards === 'road')]).toEqual([RIDDLES, []]);
  });

  test('has each riddle on its map, clear of every other stop', () => {
    const pointOf = (spot) => spot.split(',').map(Number);
    const riddles = riddlesOf(chapter).map(({ spot }) => pointOf(spot));
    const stops = [...riddles, ...STOPS[chapter.place].split(' ').map(pointOf)];
    for (const [x, y] of riddles) {
      expect(Math.min(x, y, MAP.width - x, MAP.height - y)).toBeGreaterThanOrEqual(50);
      expect(stops.filter((other) => Math.hypot(x - other[0], y - other[1]) < 105)).toEqual([[x, y]]);
    }
  });
});
