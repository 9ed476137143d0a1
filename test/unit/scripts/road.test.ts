import { Random } from '../../../renderer/core/random';
import { fewestShots } from '../../../renderer/games/dragon-boom/common/rules/solver';
import { chanceOf, HABITS } from '../../../renderer/games/dragon-boom/modes/lantern-road/bots/habits';
import { difficultyOf } from '../../../renderer/games/dragon-boom/modes/lantern-road/rules/survey';
import { faultOf } from '../../../scripts/riddles/proof';
import { seekRiddle } from '../../../scripts/riddles/search';
import { chooseBoard } from '../../../scripts/road/search';

test('the search finds a board to its recipe', () => {
  const recipe = { shape: 'cross', colours: 3, pieces: ['inner'], par: 4, difficulty: 1.8, beatsHabits: true };
  const { board, survey } = chooseBoard(recipe, Random.fromSeed(1), 1);
  expect(board.pieces.flatMap((piece) => piece?.kind ?? [])).toEqual(['inner']);
  expect([fewestShots(board).length, chanceOf(HABITS.biggest, board)]).toEqual([survey.par, 0]);
  expect(Math.abs(difficultyOf(survey) - 1.8)).toBeLessThanOrEqual(0.2);
});

test('the search for riddles finds one that needs its idea', () => {
  const board = seekRiddle({ ideas: ['wasted-dart'], pieces: ['lantern'], size: 3, par: 3 }, Random.fromSeed(1), 500);
  expect(fewestShots({ ...board, pieces: board.pieces.map(() => null) }).length).toBeLessThan(
    fewestShots(board).length,
  );
  expect(faultOf(board, ['wasted-dart'])).toBeNull();
  expect(faultOf(board, ['two-lanterns'])).toBe('it can be won without two-lanterns');
});
