import { Random } from '../../../../../core/random';
import type { HeroClass } from '../../../common/content/rule-sets';
import type { BotLevel } from '../../../common/rules/seats';
import { chooserOf } from '../rules/choices';
import { fightOf } from '../rules/fight';
import { type JourneyMove, ROADS_MOVE, turnOf } from '../rules/moves';
import type { Journey, Seen } from '../schema';
import { HARD } from './hard';
import { EASY, NORMAL } from './normal';
import type { Player } from './player';

export const BOTS: Record<BotLevel, Player> = { easy: EASY, normal: NORMAL, hard: HARD };

/** All that a bot is told on a journey. The journey's seed is not in it, so it cannot know the dice or the road. */
export interface BotView {
  level: BotLevel;
  hero: HeroClass;
  journey: Seen;
  ownSeed: number;
}

/** The dice and the road use the steps above this. */
const OWN_STEPS = -1000;

function viewAs(level: BotLevel, hero: HeroClass, { seed, ...journey }: Journey): BotView {
  return { level, hero, journey, ownSeed: Random.forStep(seed, OWN_STEPS - journey.movesMade).between(0, 2 ** 31 - 1) };
}

/** Null unless it is a bot's turn. */
export function botViewOf(journey: Journey, turn = turnOf(journey)): BotView | null {
  if (!turn || turn === 'road') return null;
  const { player } = journey.seats[turn];
  return player === 'person' ? null : viewAs(player, turn, journey);
}

export function moveBy(player: Player, journey: Seen, hero: HeroClass, random: Random): JourneyMove {
  const fight = chooserOf(journey) ? null : fightOf(journey);
  return fight ? player.deed(fight, random) : player.choice(journey, hero, random);
}

/** What a bot would do in the place of the hero whose turn it is. */
export function adviceOn(journey: Journey, level: BotLevel = 'hard'): JourneyMove {
  const turn = turnOf(journey);
  return !turn || turn === 'road' ? ROADS_MOVE : chooseJourneyMove(viewAs(level, turn, journey));
}

export function chooseJourneyMove({ level, hero, journey, ownSeed }: BotView): JourneyMove {
  return moveBy(BOTS[level], journey, hero, Random.fromSeed(ownSeed));
}
