import { at, bestOf } from '../../../core/lists';
import { Random } from '../../../core/random';
import type { HeroClass } from '../content/rule-sets';
import { legalDeeds } from '../journey/deeds';
import { newJourney } from '../journey/journey';
import { encounterOf, finaleOf, type JourneyMove, movesOf, stepFrom, turnOf } from '../journey/moves';
import type { Journey, Start } from '../journey/stored';
import { HABITS } from './habits';
import { chooseJourneyMove, travellersView } from './traveller';

/** Stands in for the people on a journey. */
export type StandIn = (journey: Journey, hero: HeroClass, random: Random) => JourneyMove;

/** Drinks at half health, hits the healthiest enemy, and takes the first of any other choice. */
const habit: StandIn = (journey) => {
  const [encounter, finale] = [encounterOf(journey), finaleOf(journey)];
  if (finale) return HABITS.healthiest(finale, null);
  if (!encounter) return at(movesOf(journey), 0);
  const { hero } = encounter;
  const order = [2 * hero.health <= hero.maxHealth && 'health-potion', 'attack', 'pick-up-arrows', 'rest'];
  const wanted = order.flatMap((type) => legalDeeds(encounter).filter((deed) => deed.type === type));
  return bestOf(
    wanted.filter(({ type }) => type === wanted[0]?.type),
    (deed) => encounter.targetOf(deed).health,
  );
};

export const STAND_INS = { random: (journey, _hero, random) => random.pick(movesOf(journey)), habit } satisfies Record<
  string,
  StandIn
>;

type OnMove = (move: JourneyMove, before: Journey) => void;

function playedUntil(
  from: Journey,
  isThere: (journey: Journey) => boolean,
  standIn: StandIn,
  onMove?: OnMove,
): Journey {
  const random = Random.fromSeed(from.seed);
  let journey = from;
  for (let turn = turnOf(journey); turn && !isThere(journey); turn = turnOf(journey)) {
    const view = travellersView(journey);
    const move = view
      ? chooseJourneyMove(view)
      : turn === 'monster'
        ? at(movesOf(journey), 0)
        : standIn(journey, turn, random);
    onMove?.(move, journey);
    journey = stepFrom(journey, move).journey;
  }
  return journey;
}

/** Plays a journey to its end, and returns its last moment. */
export function travelled(start: Start, standIn: StandIn, onMove?: OnMove): Journey {
  return playedUntil(newJourney(start), () => false, standIn, onMove);
}

/** Whether the party wins the fight that it faces. */
export function winsTheFight(journey: Journey, standIn: StandIn): boolean {
  return playedUntil(journey, ({ stage }) => stage.kind !== 'encounter', standIn).stage.kind !== 'lost';
}
