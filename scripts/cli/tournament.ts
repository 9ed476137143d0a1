import { CLASSES, RULE_SET_NAMES } from '../../renderer/games/heros-quest/common/content/rule-sets';
import { byClass } from '../../renderer/games/heros-quest/common/rules/hero-fight';
import { BOT_LEVELS } from '../../renderer/games/heros-quest/common/rules/seats';
import { tournament as playTournament } from '../../renderer/games/heros-quest/modes/match/bots/simulation';
import { Failure } from '../failure';
import { type Command, oneOf, readArguments, seedFrom, wholeNumber } from './command';

export const tournament: Command = {
  usage: "tournament --rules <classic|balanced> --bots <ranger's>,<mage's>,<barbarian's> --matches <n> --seed <n>",
  purpose: 'Play Hero’s Quest between easy, normal or hard bots, and print the standings as JSON.',
  run(args) {
    const { values } = readArguments(tournament, args, 0, {
      rules: { type: 'string', default: 'balanced' },
      bots: { type: 'string', default: 'normal,normal,normal' },
      matches: { type: 'string', default: '1000' },
      seed: { type: 'string' },
    });
    // PowerShell hands on an unquoted list with spaces for its commas.
    const levels = values.bots.trim().split(/\s*,\s*|\s+/);
    if (levels.length !== CLASSES.length) throw new Failure('--bots takes three levels, such as easy,normal,hard.');
    const bots = byClass((hero) => oneOf('A bot', levels[CLASSES.indexOf(hero)], BOT_LEVELS));
    const matches = wholeNumber('The number of matches', values.matches, 1, 1_000_000);
    console.log(
      JSON.stringify(
        playTournament(oneOf('The rules', values.rules, RULE_SET_NAMES), bots, matches, seedFrom(values.seed, 1)),
      ),
    );
  },
};
