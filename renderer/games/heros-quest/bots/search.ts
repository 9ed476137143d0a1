import type { Random } from '../../../core/random';
import { CLASSES, type RuleSet } from '../content/rule-sets';
import { Fight, type Position } from '../rules/fight';
import type { Move } from '../rules/moves';
import { normalMove } from './instinct';

/** Moves imagined for each real one. Steps and not time, so that a seed replays on any machine. */
const STEP_BUDGET = 16_000;
/** A classic match may never end, so a long look ahead is judged by health. */
const HORIZON = 45;
/** What rebuilding a position costs, in steps. */
const SETTING_UP = 2;

interface Candidate {
  move: Move;
  wins: number;
}

/** Plays a move, and then the rest of the match by rules of thumb, with dice of the bot's own. */
function imagine(rules: RuleSet, position: Position, move: Move, random: Random): { share: number; steps: number } {
  const fight = new Fight(rules, position);
  const me = fight.hero;
  let steps = 1;
  fight.play(move, random);
  for (; steps < HORIZON && me.isAlive && !fight.winner; steps++) fight.play(normalMove(fight, random), random);
  return { share: me.health / CLASSES.reduce((sum, hero) => sum + fight.heroes[hero].health, 0), steps };
}

/** Successive halving: every move gets some tries, and the better half gets more, until one is left. */
export function hardMove(rules: RuleSet, position: Position, random: Random): Move {
  const fight = new Fight(rules, position);
  const instinct = normalMove(fight, random);
  // The sort is stable, so when every move wins, or none does, the sensible one is played.
  const moves = [instinct, ...fight.legalMoves.filter((move) => JSON.stringify(move) !== JSON.stringify(instinct))];
  let candidates: Candidate[] = moves.map((move) => ({ move, wins: 0 }));
  const stepsEachHeat = STEP_BUDGET / Math.ceil(Math.log2(candidates.length));

  while (candidates.length > 1) {
    for (let spent = 0; spent < stepsEachHeat; ) {
      for (const candidate of candidates) {
        const { share, steps } = imagine(rules, position, candidate.move, random);
        candidate.wins += share;
        spent += steps + SETTING_UP;
      }
    }
    candidates = candidates.toSorted((a, b) => b.wins - a.wins).slice(0, Math.ceil(candidates.length / 2));
  }
  return candidates[0]?.move ?? instinct;
}
