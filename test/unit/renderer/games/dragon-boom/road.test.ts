import { range } from '../../../../../renderer/core/lists';
import { PROGRESS } from '../../../../../renderer/games/dragon-boom/contract';
import { chanceOf, HABITS } from '../../../../../renderer/games/dragon-boom/modes/lantern-road/bots/habits';
import { CHAPTERS } from '../../../../../renderer/games/dragon-boom/modes/lantern-road/content/chapters';
import { STOPS } from '../../../../../renderer/games/dragon-boom/modes/lantern-road/content/road-stops';
import {
  afterClearing,
  boardsOf,
  isOpen,
  nextBoard,
  ROAD,
  starsOn,
} from '../../../../../renderer/games/dragon-boom/modes/lantern-road/rules/road';
import { survey } from '../../../../../renderer/games/dragon-boom/modes/lantern-road/rules/survey';
import { drawn } from './boards';

test('a survey and the habits agree with a board worked out by hand', () => {
  // The left dart must go first: the top one would take the middle balloon, and cut the row in two.
  const board = drawn('. R .\nR R R R .\n. . R . .\n. . R . .\n. . .');
  expect(survey(board, 10)).toEqual({ par: 2, longestWin: 2, anyShotLuck: 0.5, burstingLuck: 0.5 });
  expect(chanceOf(HABITS.biggest, board)).toBe(0.5);
  expect(survey(board, 1)).toBeNull();
});

test('the road has 72 different boards, each with a stop on its chapter’s map', () => {
  expect(new Set(ROAD.map(({ code }) => code)).size).toBe(72);
  expect(CHAPTERS.map((chapter) => boardsOf(chapter).length)).toEqual(
    CHAPTERS.map(({ place }) => STOPS[place].split(' ').length),
  );
});

describe('progress', () => {
  const clearing = (...numbers) =>
    numbers.reduce((road, number) => afterClearing(road, ROAD[number - 1], 2), PROGRESS.initial.road);
  const openOn = (road) => ROAD.filter((board) => isOpen(road, board)).map(({ number }) => number);

  test('three boards wait at a time, so two can be left for later', () => {
    expect(openOn(clearing())).toEqual([1, 2, 3]);
    const road = { ...clearing(1, 3, 4), lastBoard: 4 };
    expect([openOn(road), nextBoard(road).number]).toEqual([[1, 2, 3, 4, 5, 6], 5]);
  });

  test('the last board leads back to one that was left, and then the road is done', () => {
    const road = { ...clearing(...range(71).map((place) => place + 2)), lastBoard: 72 };
    expect([nextBoard(road).number, nextBoard(afterClearing(road, ROAD[0], 0))]).toEqual([1, undefined]);
  });

  test('a board keeps its best stars', () => {
    expect([1, 3].map((stars) => starsOn(afterClearing(clearing(1), ROAD[0], stars), ROAD))).toEqual([2, 3]);
  });
});
