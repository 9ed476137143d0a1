import { grouped, isolated } from '../../../core/words';
import type { DuelState } from './mode';
import { resultOf } from './mode';
import type { Turn } from './rules/battle';
import { rivalOf, type Side } from './rules/dice';
import type { Build } from './rules/player';

export const DRAW_REASON =
  'Neither side can ever do damage: six times each attack is no more than the other’s strength.';

export function nameOf(side: Side, typed: string): string {
  return isolated(typed.trim()) || `Player ${side.toUpperCase()}`;
}

/** Two fighters of one name are told apart by their sides. */
export function namesIn({ a, b }: Record<Side, { name: string }>): Record<Side, string> {
  const names = { a: nameOf('a', a.name), b: nameOf('b', b.name) };
  return names.a.toLowerCase() === names.b.toLowerCase() ? { a: `${names.a} (A)`, b: `${names.b} (B)` } : names;
}

/** "5 × 10 − 2 × 10 = 30". A blow that is blocked shows by how much. */
export function sumText({ attacker, attackRoll, defenceRoll, damage }: Turn, builds: Record<Side, Build>): string {
  const [{ attack }, { strength }] = [builds[attacker], builds[rivalOf(attacker)]];
  const difference = String(attackRoll * attack - defenceRoll * strength).replace('-', '−');
  return `${attackRoll} × ${attack} − ${defenceRoll} × ${strength} = ${difference}${damage === 0 ? ', blocked' : ''}`;
}

export function duelStanding({ setup, turnsShown }: DuelState): string {
  const { a, b } = namesIn(setup);
  return `${a} and ${b} stand at turn ${grouped(turnsShown + 1)}.`;
}

export function headingOf(state: DuelState): string {
  const result = resultOf(state);
  if (result) return result === 'draw' ? 'A draw' : `${namesIn(state.setup)[result]} wins the match!`;
  return state.turnsShown === 0 ? 'To arms' : `Turn ${grouped(state.turnsShown)}`;
}

export const openingText = (name: string, isTossed: boolean): string =>
  `${name} ${isTossed ? 'wins the coin toss' : 'has less health'}, and attacks first.`;

export const STATS_RULE = 'Attack deals damage, and strength blocks it.';

export const ODDS_FAILED = 'The odds could not be worked out.';

export const emptyLogText = (turns: number): string =>
  turns > 0 ? 'Roll plays one turn, and Run plays them all. Each will be written here.' : 'No dice were thrown.';

/** For How to play. */
export const LESSONS = {
  hand: 'Lay two of your six dice in each of three exchanges: one to strike, and one to guard. You see the outcome before you commit.',
  twists:
    'Most exchanges have a twist, so save the die that it wants. You strike first, and a fallen champion cannot hit back.',
  tower: 'After each win, take a relic and choose a way up. Wounds last until you rest, and a fall ends the climb.',
  odds: 'The graph shows each side’s exact chance, turn by turn. Roll by hand, let it run, or skip to the end.',
  points:
    'Spend your points on health, strength and attack. The odds appear once you commit, and a defeat can be retried.',
  turns: 'In a duel, the lower health attacks first, and a coin settles a tie. Whoever is brought to 0 health loses.',
  damage: 'Damage is the attacker’s die times their attack, less the defender’s die times their strength.',
  gauntlet:
    'Ten champions, each with a weakness. Spend your points to suit, and earn stars by coming near the best odds.',
};

export const buildText = ({ health, strength, attack }: Build): string =>
  `${health} health, ${strength} strength, ${attack} attack`;
