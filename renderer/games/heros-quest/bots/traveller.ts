import { Random } from '../../../core/random';
import type { HeroClass } from '../content/rule-sets';
import { encounterOf, finaleOf, type JourneyMove, movesOf, type Seen, turnOf } from '../journey/moves';
import type { Journey } from '../journey/stored';
import type { BotLevel } from '../rules/seats';
import { companionsChoice, companionsDeed } from './companion';
import { normalMove } from './instinct';
import { hardChoice, hardDeed } from './pathfinder';
import { hardMove } from './search';

/** All that a bot is told on a journey. The journey's seed is not in it, so it cannot know the dice or the road. */
export interface TravellersView {
  level: BotLevel;
  hero: HeroClass;
  journey: Seen;
  ownSeed: number;
}

/** The dice and the road use the steps above this. */
const OWN_STEPS = -1000;

export function viewAs(level: BotLevel, hero: HeroClass, { seed, ...journey }: Journey): TravellersView {
  return { level, hero, journey, ownSeed: Random.forStep(seed, OWN_STEPS - journey.movesMade).between(0, 2 ** 31 - 1) };
}

/** Null unless it is a bot's turn. */
export function travellersView(journey: Journey): TravellersView | null {
  const hero = turnOf(journey);
  if (!hero || hero === 'monster') return null;
  const { player } = journey.seats[hero];
  return player === 'person' ? null : viewAs(player, hero, journey);
}

export function chooseJourneyMove({ level, hero, journey, ownSeed }: TravellersView): JourneyMove {
  const random = Random.fromSeed(ownSeed);
  if (level === 'easy') return random.pickWeighted(movesOf(journey), ({ type }) => (type === 'attack' ? 3 : 1));

  const [encounter, finale] = [encounterOf(journey), finaleOf(journey)];
  const isHard = level === 'hard';
  if (finale) return isHard ? hardMove(finale.rules, finale.snapshot(), random) : normalMove(finale, random);
  if (encounter)
    return isHard ? hardDeed(journey, encounter.snapshot().skirmish, random) : companionsDeed(encounter, random);
  return isHard ? hardChoice(hero, journey, random) : companionsChoice(journey, random);
}
