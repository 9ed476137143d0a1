import { Random } from '../../renderer/core/random';
import { encodeBoard } from '../../renderer/games/dragon-boom/common/rules/board-code';
import { difficultyOf } from '../../renderer/games/dragon-boom/modes/lantern-road/rules/survey';
import { DAILY_RECIPES, ROAD_RECIPES } from '../road/recipes';
import { chooseBoard } from '../road/search';
import { type Command, oneOf, readArguments, seedFrom, wholeNumber } from './command';

const GROUPS = { chapter: ROAD_RECIPES, week: DAILY_RECIPES };

export const choose: Command = {
  usage: 'choose <chapter|week> <n> [--climbs N] [--seed N]',
  purpose: 'Search for a chapter of the Lantern Road, or a week of daily boards, and print it as it is stored. Slow.',
  run(args) {
    const { positionals, values } = readArguments(choose, args, 2, {
      climbs: { type: 'string', default: '5' },
      seed: { type: 'string' },
    });
    const groups = GROUPS[oneOf('The group', positionals[0], ['chapter', 'week'])];
    const number = wholeNumber('Its number', positionals[1], 1, groups.length);
    const climbs = wholeNumber('--climbs', values.climbs, 1, 10_000);
    const seed = seedFrom(values.seed, number);

    const finds = (groups[number - 1] ?? [])
      .map((recipe, place) => chooseBoard(recipe, Random.forStep(seed, place), climbs))
      .sort((a, b) => difficultyOf(a.survey) - difficultyOf(b.survey));
    console.log(JSON.stringify(finds.map(({ board, survey }) => ({ code: encodeBoard(board), par: survey.par }))));
  },
};
