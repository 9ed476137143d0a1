import { bestOf } from '../../../../core/lists';
import { CLASSES, type HeroClass } from '../content/rule-sets';
import type { Hero } from '../rules/hero';
import { type HeroFight, MOVES } from '../rules/hero-fight';
import type { Move } from '../rules/moves';

/** A way that people play without thinking. `grudge` is whoever last attacked the hero whose turn it is. */
export type Habit = (fight: HeroFight, grudge: HeroClass | null) => Move;

const REST: Move = { type: 'rest' };
const DRINK: Move = { type: 'health-potion' };
const GATHER: Move = { type: 'pick-up-arrows' };

/** Drinks at half health, and otherwise hits the rival who scores highest. */
function hitting(scoreOf: (rival: Hero, grudge: HeroClass | null) => number): Habit {
  return (fight, grudge) => {
    const { hero } = fight;
    if (2 * hero.health <= hero.maxHealth && !fight.refusal(DRINK)) return DRINK;
    const attacks = MOVES[hero.heroClass].filter((move) => move.type === 'attack' && !fight.refusal(move));
    if (attacks.length > 0) return bestOf(attacks, (move) => scoreOf(fight.targetOf(move), grudge));
    return fight.refusal(GATHER) ? REST : GATHER;
  };
}

const healthiest = hitting(({ health }) => health);

export const HABITS = {
  healthiest,
  weakest: hitting(({ health }) => -health),
  revenge: hitting(({ heroClass, health }, grudge) => (heroClass === grudge ? Infinity : health)),
  'lie-low': (fight, grudge) =>
    CLASSES.every((hero) => fight.heroes[hero].isAlive) ? REST : healthiest(fight, grudge),
} satisfies Record<string, Habit>;
