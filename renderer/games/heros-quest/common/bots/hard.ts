import type { Random } from '../../../../core/random';
import { CLASSES, type HeroClass, type RuleSet } from '../content/rule-sets';
import { byClass, HeroFight, type Position } from '../rules/hero-fight';
import type { Move } from '../rules/moves';
import { bestByTrial, type Trial } from './halving';
import { normalMove } from './normal';
import { grudgeOf, isLyingLow, NORMAL, readerOf, type Style, type Witnessed } from './styles';

/** Moves imagined for each real one. */
const STEP_BUDGET = 20_000;
/** A classic match may never end, so a long look ahead is judged by health. */
const HORIZON = 60;
/** What rebuilding a position costs, in steps. */
const SETTING_UP = 2;

/** Plays a move, and then the rest of the match, with dice of the bot's own. */
function imagine(
  fight: HeroFight,
  first: Move,
  styles: Record<HeroClass, Style>,
  past: Witnessed[],
  random: Random,
): Trial {
  const me = fight.hero;
  const grudges = byClass((hero) => grudgeOf(hero, past));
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

function movesWorthTrying(fight: HeroFight, past: Witnessed[], random: Random): Move[] {
  const { legalMoves } = fight;
  // Two who fight while a third looks on hand it the match, and neither's search sees that it is up to them both.
  const ambush = legalMoves.find((move) => move.type === 'attack' && isLyingLow(move.target, past));
  if (ambush && CLASSES.every((hero) => fight.heroes[hero].isAlive))
    return [ambush, ...legalMoves.filter(({ type }) => type === 'health-potion')];

  // When every move wins, or none does, the first is played.
  const usual = normalMove(fight, random);
  return [usual, ...legalMoves.filter((move) => JSON.stringify(move) !== JSON.stringify(usual))];
}

export function hardMove(rules: RuleSet, position: Position, random: Random, past: Witnessed[] = []): Move {
  const fight = new HeroFight(rules, position);
  const moves = movesWorthTrying(fight, past, random);
  const readers = byClass((hero) => (hero === position.turn ? () => NORMAL : readerOf(hero, rules, past, random)));
  // Every move meets the same rivals, so that less of the difference between them is luck.
  const casts: Record<HeroClass, Style>[] = [];
  return bestByTrial(moves, STEP_BUDGET, (move, nth) => {
    casts[nth] ??= byClass((hero) => readers[hero]());
    return imagine(new HeroFight(rules, position), move, casts[nth], past, random);
  });
}
