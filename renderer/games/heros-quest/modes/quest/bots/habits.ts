import { at, bestOf } from '../../../../../core/lists';
import type { Random } from '../../../../../core/random';
import { HABITS } from '../../../common/bots/habits';
import type { HeroClass } from '../../../common/content/rule-sets';
import { legalDeeds } from '../rules/deeds';
import type { JourneyMove } from '../rules/moves';
import { lastFightOf, monsterFightOf, movesOf } from '../rules/moves';
import type { Journey } from '../schema';

/** Stands in for the people on a journey. */
export type StandIn = (journey: Journey, hero: HeroClass, random: Random) => JourneyMove;

/** Drinks at half health, hits the healthiest enemy, and takes the first of any other choice. */
const habit: StandIn = (journey) => {
  const [fight, lastFight] = [monsterFightOf(journey), lastFightOf(journey)];
  if (lastFight) return HABITS.healthiest(lastFight, null);
  if (!fight) return at(movesOf(journey), 0);
  const { hero } = fight;
  const order = [2 * hero.health <= hero.maxHealth && 'health-potion', 'attack', 'pick-up-arrows', 'rest'];
  const wanted = order.flatMap((type) => legalDeeds(fight).filter((deed) => deed.type === type));
  return bestOf(
    wanted.filter(({ type }) => type === wanted[0]?.type),
    (deed) => fight.targetOf(deed).health,
  );
};

export const STAND_INS = { random: (journey, _hero, random) => random.pick(movesOf(journey)), habit } satisfies Record<
  string,
  StandIn
>;
