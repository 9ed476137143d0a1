import { chooseMove } from '../../../renderer/games/heros-quest/bots/bot';
import {
  CLASSES,
  type HeroClass,
  RULE_SET_NAMES,
  RULE_SETS,
} from '../../../renderer/games/heros-quest/content/rule-sets';
import { BOT_LEVELS, type Setup } from '../../../renderer/games/heros-quest/contract';
import { moveText } from '../../../renderer/games/heros-quest/journey/moves';
import { byClass, Fight, type Position } from '../../../renderer/games/heros-quest/rules/fight';
import type { HeroSnapshot } from '../../../renderer/games/heros-quest/rules/hero';
import type { Move } from '../../../renderer/games/heros-quest/rules/moves';
import { MatchSession } from '../../../renderer/games/heros-quest/session/match';
import { oneOf, readArguments } from '../command';
import type { DrivenGame, Driver } from './driver';

const SPECIALS = { ranger: ['arrows', 'maxArrows'], barbarian: ['rage', 'maxRage'], mage: null } as const;

export function heroView(
  hero: HeroClass,
  { health, energy, healthPotions, energyPotions, special, allied }: HeroSnapshot,
): object {
  const names = SPECIALS[hero];
  return {
    health: health.value,
    maxHealth: health.most,
    energy: energy.value,
    maxEnergy: energy.most,
    healthPotions,
    energyPotions,
    allied,
    ...(names && { [names[0]]: special.value, [names[1]]: special.most }),
  };
}

function begin(seat: HeroClass, setup: Setup): DrivenGame {
  const session = new MatchSession({ setup, moves: [] });
  const position = (): Position => session.state.latest.position;
  const outcome = (): DrivenGame['outcome'] => {
    if (position().heroes[seat].health.value === 0) return 'lost';
    return position().winner ? 'won' : 'playing';
  };
  const legalMoves = (): Move[] =>
    outcome() === 'playing' ? new Fight(RULE_SETS[setup.rules], position()).legalMoves : [];
  /** Returns what they did. */
  const letTheBotsPlay = (): object[] => {
    const events: object[] = [];
    for (let view = session.state.botView; view && outcome() === 'playing'; view = session.state.botView) {
      events.push(...session.send(chooseMove(view)));
    }
    return events;
  };
  let log = letTheBotsPlay();

  return {
    get moves() {
      return legalMoves().map(moveText);
    },
    get outcome() {
      return outcome();
    },
    get view() {
      const { round, heroes } = position();
      return { seat, round, heroes: byClass((hero) => heroView(hero, heroes[hero])), log };
    },
    play(text) {
      const move = legalMoves().find((each) => moveText(each) === text);
      if (move) log = [...session.send(move), ...letTheBotsPlay()];
    },
  };
}

export const quest: Driver = {
  usage: 'drive quest --seat <ranger|mage|barbarian> --bots <easy|normal|hard> [--rules <balanced|classic>]',
  configure(args) {
    const { values } = readArguments(quest, args, 0, {
      seat: { type: 'string', default: 'ranger' },
      bots: { type: 'string', default: 'normal' },
      rules: { type: 'string', default: 'balanced' },
    });
    const seat = oneOf('The seat', values.seat, CLASSES);
    const bots = oneOf('The bots’ level', values.bots, BOT_LEVELS);
    const rules = oneOf('The rules', values.rules, RULE_SET_NAMES);
    const seats = byClass((hero) => ({ player: hero === seat ? ('person' as const) : bots, name: '' }));
    return (seed) => begin(seat, { rules, seats, seed });
  },
};
