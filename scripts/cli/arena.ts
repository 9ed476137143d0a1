import { Random } from '../../renderer/core/random';
import { Battle, opener } from '../../renderer/games/magical-arena/common/rules/battle';
import { SIDES, scriptedDice, seededDice } from '../../renderer/games/magical-arena/common/rules/dice';
import { oddsOf } from '../../renderer/games/magical-arena/common/rules/odds';
import { type Build, LARGEST, Player, STATS } from '../../renderer/games/magical-arena/common/rules/player';
import { freshSeed } from '../../renderer/platform/seed';
import { Failure } from '../failure';
import { type Command, oneOf, readArguments, seedFrom, wholeNumber } from './command';

function fighter(text = ''): Build {
  const parts = text.split('/');
  if (parts.length !== STATS.length)
    throw new Failure(`A fighter is written health/strength/attack, such as 50/5/10, not "${text}".`);
  const stat = (name: keyof Build): number =>
    wholeNumber(`In ${text}, ${name}`, parts[STATS.indexOf(name)], 1, LARGEST[name]);
  return { health: stat('health'), strength: stat('strength'), attack: stat('attack') };
}

export const odds: Command = {
  usage: 'odds <fighter> <fighter> [--first a|b]',
  purpose: 'Print each side’s exact chance in Magical Arena. A fighter is health/strength/attack.',
  run(args) {
    const { positionals, values } = readArguments(odds, args, 2, { first: { type: 'string' } });
    const attacker = values.first === undefined ? null : oneOf('--first', values.first, SIDES);
    console.log(JSON.stringify(oddsOf({ a: fighter(positionals[0]), b: fighter(positionals[1]), attacker })));
  },
};

export const duel: Command = {
  usage: 'duel <fighter> <fighter> [--dice 5,2,4,3 [--toss a|b] | --seed N]',
  purpose: 'Fight a duel, one JSON object a turn, with the given dice (attack, then defence) or a seed.',
  run(args) {
    const { positionals, values } = readArguments(duel, args, 2, {
      dice: { type: 'string' },
      toss: { type: 'string' },
      seed: { type: 'string' },
    });
    if (values.dice !== undefined && values.seed !== undefined) throw new Failure('Give --dice or --seed, not both.');
    const [a, b] = [fighter(positionals[0]), fighter(positionals[1])];
    const rolls = values.dice
      ?.trim()
      .split(/\s*,\s*|\s+/)
      .map((roll) => wholeNumber('A die', roll, 1, 6));
    const dice = rolls
      ? scriptedDice(rolls, oneOf('--toss', values.toss ?? 'a', SIDES))
      : seededDice(Random.fromSeed(seedFrom(values.seed, freshSeed())));

    const battle = new Battle(new Player(a), new Player(b), dice);
    if (battle.result === 'draw') console.error('A draw: neither side can ever do damage.');
    else if (opener(a, b) === null) console.error(`Health is level, and the toss goes to ${battle.attacker}.`);
    for (let diceLeft = rolls?.length ?? Infinity; diceLeft >= 2 && !battle.result; diceLeft -= 2) {
      const { attacker, damage, health } = battle.playTurn();
      console.log(JSON.stringify({ attacker, damage, health }));
    }
  },
};
