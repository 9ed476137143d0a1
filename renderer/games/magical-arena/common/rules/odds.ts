import { at } from '../../../../core/lists';
import { isStalemate, opener } from './battle';
import { FACES, rivalOf, type Side } from './dice';
import { type Build, damageOf } from './player';

export interface Standing {
  a: Build;
  b: Build;
  /** Null before the duel, when health or a coin decides. */
  attacker: Side | null;
}

export interface Odds {
  a: number;
  b: number;
  draw: number;
}

/** Far below what a double can add to a chance, and far above the tiny numbers that slow a processor. */
const NEGLIGIBLE = 1e-40;

/** One side's assault on the other's health, which owes nothing to the blows coming back. */
interface Assault {
  hitChance: number;
  /** The chance that the last blow is the nth that does damage, by n. */
  hitsNeeded: number[];
  fewestTurns: number;
  mostTurns: number;
}

function assault(attacker: Build, defender: Build): Assault {
  const all = FACES.flatMap((attackRoll) =>
    FACES.map((defenceRoll) => damageOf(attacker, attackRoll, defender, defenceRoll)),
  );
  const hits = all.filter((damage) => damage > 0);
  return {
    hitChance: hits.length / all.length,
    hitsNeeded: hits.length > 0 ? hitsToDeal(defender.health, hits) : [],
    fewestTurns: Math.ceil(defender.health / Math.max(...all)),
    mostTurns: Math.ceil(defender.health / Math.min(...all)),
  };
}

/** Adds a share of each weight to its place in `to`, and returns the share of those that fall off its end. */
function spread(from: Float64Array, to: Float64Array, share: number): number {
  let fallen = 0;
  for (let place = 0; place < from.length; place++) {
    const weight = (from[place] ?? 0) * share;
    if (place < to.length) to[place] = (to[place] ?? 0) + weight;
    else fallen += weight;
  }
  return fallen;
}

/** Follows the spread of damage dealt so far, one hit at a time, and notes what passes `health` at each. */
function hitsToDeal(health: number, hits: number[]): number[] {
  const damages = [...new Set(hits)].sort((a, b) => a - b);
  const chances = damages.map((damage) => hits.filter((each) => each === damage).length / hits.length);
  const [least, most] = [at(damages, 0), at(damages, damages.length - 1)];
  const needed = [0];
  let [dealt, next] = [new Float64Array(health), new Float64Array(health)];
  dealt[0] = 1;
  for (let [low, high] = [0, 0]; low <= high; ) {
    let finished = 0;
    next.fill(0);
    for (let kind = 0; kind < damages.length; kind++) {
      finished += spread(dealt.subarray(low, high + 1), next.subarray(low + at(damages, kind)), at(chances, kind));
    }
    needed.push(finished);
    [dealt, next, low, high] = [next, dealt, low + least, Math.min(health - 1, high + most)];
    while (low <= high && (dealt[low] ?? 0) < NEGLIGIBLE) low++;
    while (low <= high && (dealt[high] ?? 0) < NEGLIGIBLE) high--;
  }
  return needed;
}

/**
 * The chance that the side to strike next wins. Counting hits and not turns keeps it finite: `wins[j]` is that chance
 * when it needs i more hits and its rival j, and an exchange in which both miss changes nothing and is divided out.
 */
function race(first: Assault, second: Assault): number {
  const [p, q] = [first.hitChance, second.hitChance];
  const anyHit = p + q - p * q;
  const [onlyFirst, both, onlySecond] = [(p * (1 - q)) / anyHit, (p * q) / anyHit, ((1 - p) * q) / anyHit];
  const wins = new Float64Array(second.hitsNeeded.length).fill(1);
  let total = 0;
  for (let i = 1; i < first.hitsNeeded.length; i++) {
    let [diagonal, left, row] = [wins[0] ?? 0, 0, 0];
    wins[0] = 0;
    for (let j = 1; j < wins.length; j++) {
      const above = wins[j] ?? 0;
      const chance = onlyFirst * above + both * diagonal + onlySecond * left;
      left = chance < NEGLIGIBLE ? 0 : chance;
      diagonal = above;
      wins[j] = left;
      row += left * (second.hitsNeeded[j] ?? 0);
    }
    total += row * (first.hitsNeeded[i] ?? 0);
  }
  return total;
}

/** Exactly 0 or 1 only when the result is certain, however rounding falls. */
function chanceOfFirst(first: Assault, second: Assault): number {
  if (first.hitChance === 0 || first.fewestTurns > second.mostTurns) return 0;
  if (second.hitChance === 0 || second.fewestTurns >= first.mostTurns) return 1;
  return Math.min(1 - Number.EPSILON, Math.max(Number.EPSILON, race(first, second)));
}

export function oddsOf({ a, b, attacker }: Standing): Odds {
  if (a.health === 0 || b.health === 0) return { a: Number(b.health === 0), b: Number(a.health === 0), draw: 0 };
  if (isStalemate(a, b)) return { a: 0, b: 0, draw: 1 };

  const assaults = { a: assault(a, b), b: assault(b, a) };
  const leading = (side: Side): number => chanceOfFirst(assaults[side], assaults[rivalOf(side)]);
  const first = attacker ?? opener(a, b);
  const chance =
    first === null ? 0.5 + (leading('a') - leading('b')) / 2 : first === 'a' ? leading('a') : 1 - leading('b');
  return { a: chance, b: 1 - chance, draw: 0 };
}

/** Whether the odds take a small part of a frame, and need no worker. */
export function isOrdinary({ a, b }: Standing): boolean {
  return Math.max(a.health, b.health) <= 200;
}

export function percentText(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  if (chance < 0.001) return '<0.1%';
  return chance > 0.999 ? '>99.9%' : `${(chance * 100).toFixed(1)}%`;
}
