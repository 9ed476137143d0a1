import { weekdayOf } from '../../../renderer/core/days';
import { range } from '../../../renderer/core/lists';
import { isCleared, shoot } from '../../../renderer/games/dragon-boom/common/rules/board';
import { boardOf } from '../../../renderer/games/dragon-boom/common/rules/board-code';
import { fewestShots } from '../../../renderer/games/dragon-boom/common/rules/solver';
import weeks from '../../../renderer/games/dragon-boom/modes/daily-board/content/daily-boards.json' with {
  type: 'json',
};
import { dailyBoard } from '../../../renderer/games/dragon-boom/modes/daily-board/rules/daily';
import { chanceOf, HABITS } from '../../../renderer/games/dragon-boom/modes/lantern-road/bots/habits';
import { CHAPTERS } from '../../../renderer/games/dragon-boom/modes/lantern-road/content/chapters';
import { boardsOf } from '../../../renderer/games/dragon-boom/modes/lantern-road/rules/road';
import {
  difficultyOf,
  luckOf,
  MOST_POSITIONS,
  survey,
} from '../../../renderer/games/dragon-boom/modes/lantern-road/rules/survey';

const surveyOf = ({ code }) => survey(boardOf(code), MOST_POSITIONS);
const kindsOn = ({ code }) => new Set(boardOf(code).pieces.flatMap((piece) => piece?.kind ?? []));
const ascending = (numbers) => numbers.toSorted((a, b) => a - b);
const difficulties = (surveys) => surveys.map((found) => Number(difficultyOf(found).toFixed(9)));

describe.each(CHAPTERS.map((chapter, place) => [chapter.title, place, boardsOf(chapter)]))('%s', (_, place, boards) => {
  const surveys = boards.map(surveyOf);

  test('every solution clears its board in par, and no shorter one exists', () => {
    for (const [stop, { code, par }] of boards.entries()) {
      const solution = fewestShots(boardOf(code));
      expect(isCleared(solution.reduce((board, slot) => shoot(board, slot).board, boardOf(code)))).toBe(true);
      expect([solution.length, surveys[stop].par]).toEqual([par, par]);
    }
  });

  test('difficulty rises', () => {
    expect(difficulties(surveys)).toEqual(ascending(difficulties(surveys)));
    expect(difficultyOf(surveys.at(-1))).toBeGreaterThan(difficultyOf(surveys[0]) + 2);
  });

  test('its own piece comes alone at first, is on every board, and meets every earlier one', () => {
    const known = CHAPTERS.slice(0, place + 1).flatMap(({ piece }) => piece?.kind ?? []);
    expect(kindsOn(boards[0])).toEqual(new Set(known.slice(-1)));
    expect(boards.filter((board) => place > 0 && !kindsOn(board).has(known.at(-1)))).toEqual([]);
    expect(new Set(boards.flatMap((board) => [...kindsOn(board)]))).toEqual(new Set(known));
  });

  if (place > 0)
    test('the biggest burst wins no board, however its ties fall', () => {
      expect(boards.filter(({ code }) => chanceOf(HABITS.biggest, boardOf(code)) !== 0)).toEqual([]);
    });

  if (place > 2)
    test('matching darts at random win under 3% on average', () => {
      expect(surveys.reduce((sum, found) => sum + luckOf(found), 0) / surveys.length).toBeLessThan(0.03);
    });
});

describe('the daily board', () => {
  const MONDAY = Date.UTC(2027, 0, 4) / 86_400_000;

  test('grows harder from Monday to Sunday, has a true par, and beats the biggest burst, in every stored week', () => {
    expect([weekdayOf(MONDAY), weekdayOf(MONDAY - 1), weekdayOf(-4)]).toEqual([0, 6, 6]);
    for (const week of range(weeks.length)) {
      const boards = range(7).map((weekday) => dailyBoard(MONDAY + 7 * week + weekday));
      const surveys = boards.map(surveyOf);
      expect(difficulties(surveys)).toEqual(ascending([...new Set(difficulties(surveys))]));
      expect(surveys.map(({ par }) => par)).toEqual(boards.map(({ par }) => par));
      expect(boards.filter(({ code }) => chanceOf(HABITS.biggest, boardOf(code)) !== 0)).toEqual([]);
    }
  });

  test('comes round again as the same puzzle in another guise', () => {
    for (const day of range(7).map((weekday) => MONDAY + weekday)) {
      const [first, again] = [dailyBoard(day), dailyBoard(day + 7 * weeks.length)];
      expect(again.code).not.toBe(first.code);
      expect(difficulties([surveyOf(again)])).toEqual(difficulties([surveyOf(first)]));
    }
  });
});
