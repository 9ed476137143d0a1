import { Random } from '../../../../../core/random';
import { hardMove } from '../../../common/bots/hard';
import { normalMove } from '../../../common/bots/normal';
import type { HeroClass } from '../../../common/content/rule-sets';
import type { BotLevel } from '../../../common/rules/seats';
import { type JourneyMove, lastFightOf, monsterFightOf, movesOf, type Seen, turnOf } from '../rules/moves';
import type { Journey } from '../schema';
import { hardChoice, hardDeed } from './hard';
import { normalChoice, normalDeed } from './normal';

/** All that a bot is told on a journey. The journey's seed is not in it, so it cannot know the dice or the road. */
export interface BotView {
  level: BotLevel;
  hero: HeroClass;
  journey: Seen;
  ownSeed: number;
}

/** The dice and the road use the steps above this. */
const OWN_STEPS = -1000;

export function viewAs(level: BotLevel, hero: HeroClass, { seed, ...journey }: Journey): BotView {
  return { level, hero, journey, ownSeed: Random.forStep(seed, OWN_STEPS - journey.movesMade).between(0, 2 ** 31 - 1) };
}

/** Null unless it is a bot's turn. */
export function botViewOf(journey: Journey): BotView | null {
  const hero = turnOf(journey);
  if (!hero || hero === 'monster') return null;
  const { player } = journey.seats[hero];
  return player === 'person' ? null : viewAs(player, hero, journey);
}

export function chooseJourneyMove({ level, hero, journey, ownSeed }: BotView): JourneyMove {
  const random = Random.fromSeed(ownSeed);
  if (level === 'easy') return random.pickWeighted(movesOf(journey), ({ type }) => (type === 'attack' ? 3 : 1));

  const [fight, lastFight] = [monsterFightOf(journey), lastFightOf(journey)];
  const isHard = level === 'hard';
  if (lastFight)
    return isHard ? hardMove(lastFight.rules, lastFight.snapshot(), random) : normalMove(lastFight, random);
  if (fight) return isHard ? hardDeed(journey, fight.snapshot().skirmish, random) : normalDeed(fight, random);
  return isHard ? hardChoice(hero, journey, random) : normalChoice(journey, random);
}
