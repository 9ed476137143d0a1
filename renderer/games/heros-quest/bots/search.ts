import { at } from '../../../core/lists';
import type { Random } from '../../../core/random';
import { CLASSES, type HeroClass, type RuleSet } from '../content/rule-sets';
import { byClass, Fight, type Position } from '../rules/fight';
import type { Move } from '../rules/moves';
import { HABITS } from './habits';
import { bestByTrial, type Trial } from './halving';
import { normalMove } from './instinct';

/** Moves imagined for each real one. */
const STEP_BUDGET = 20_000;
/** A classic match may never end, so a long look ahead is judged by health. */
const HORIZON = 60;
/** What rebuilding a position costs, in steps. */
const SETTING_UP = 2;

type Style = (fight: Fight, grudge: HeroClass | null, random: Random) => Move;
const normal: Style = (fight, _grudge, random) => normalMove(fight, random);
const { healthiest, weakest, revenge } = HABITS;
/** How a rival might play. Most people hit the leader, and a bot that expected only bots would lose to that. */
const STYLES: Style[] = [normal, healthiest, healthiest, healthiest, weakest, revenge, HABITS['lie-low']];

/** Plays a move, and then the rest of the match, with dice of the bot's own. Each `nth` is another pair of rivals. */
function imagine(rules: RuleSet, position: Position, first: Move, nth: number, random: Random): Trial {
  const fight = new Fight(rules, position);
  const me = fight.hero;
  const rivals = CLASSES.filter((hero) => hero !== me.heroClass);
  // Both rivals change from one trial to the next, so that a few trials are a fair sample too.
  const styleOf = (rival: number): Style => at(STYLES, (nth + rival * Math.floor(nth / STYLES.length)) % STYLES.length);
  const styles = byClass((hero) => (hero === me.heroClass ? healthiest : styleOf(rivals.indexOf(hero))));
  const grudges = byClass((): HeroClass | null => null);
  let steps = 0;
  for (; steps < HORIZON && me.isAlive && !fight.winner; steps++) {
    const { heroClass } = fight.hero;
    const move = steps === 0 ? first : styles[heroClass](fight, grudges[heroClass], random);
    if (move.type === 'attack') grudges[move.target] = heroClass;
    fight.play(move, random);
  }
  return {
    worth: me.health / CLASSES.reduce((sum, hero) => sum + fight.heroes[hero].health, 0),
    steps: steps + SETTING_UP,
  };
}

export function hardMove(rules: RuleSet, position: Position, random: Random): Move {
  const fight = new Fight(rules, position);
  const instinct = normalMove(fight, random);
  // When every move wins, or none does, the sensible one is played.
  const moves = [instinct, ...fight.legalMoves.filter((move) => JSON.stringify(move) !== JSON.stringify(instinct))];
  return bestByTrial(moves, STEP_BUDGET, (move, nth) => imagine(rules, position, move, nth, random));
}
