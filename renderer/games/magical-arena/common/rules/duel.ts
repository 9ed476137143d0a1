import { at } from '../../../../core/lists';
import { Random } from '../../../../core/random';
import { Battle, type Turn } from './battle';
import { rivalOf, type Side, seededDice } from './dice';
import type { Standing } from './odds';
import { type Build, damageOf, Player } from './player';

const FIELDS = 4;

/** A whole duel, fought at once from its seed. The screen only chooses how much of it to show. */
export class Duel {
  readonly builds: Record<Side, Build>;
  readonly first: Side;
  readonly result: Side | 'draw';
  /** Two rolls and two healths for each turn: the longest duels run to most of a million. */
  readonly #record: Uint16Array;

  constructor(a: Build, b: Build, seed: number) {
    const battle = new Battle(new Player(a), new Player(b), seededDice(Random.fromSeed(seed)));
    const record: number[] = [];
    this.builds = { a, b };
    this.first = battle.attacker;
    let { result } = battle;
    for (; !result; result = battle.result) {
      const { attackRoll, defenceRoll, health } = battle.playTurn();
      record.push(attackRoll, defenceRoll, health.a, health.b);
    }
    this.result = result;
    this.#record = new Uint16Array(record);
  }

  get length(): number {
    return this.#record.length / FIELDS;
  }

  /** Turns count from 1. */
  turn(number: number): Turn {
    const field = (offset: number): number => at(this.#record, (number - 1) * FIELDS + offset);
    const attacker = this.#attackerAfter(number - 1);
    const [attackRoll, defenceRoll] = [field(0), field(1)];
    const damage = damageOf(this.builds[attacker], attackRoll, this.builds[rivalOf(attacker)], defenceRoll);
    return { attacker, attackRoll, defenceRoll, damage, health: { a: field(2), b: field(3) } };
  }

  standingAfter(turns: number): Standing {
    const { a, b } = this.builds;
    const health = turns === 0 ? { a: a.health, b: b.health } : this.turn(turns).health;
    return { a: { ...a, health: health.a }, b: { ...b, health: health.b }, attacker: this.#attackerAfter(turns) };
  }

  #attackerAfter(turns: number): Side {
    return turns % 2 === 0 ? this.first : rivalOf(this.first);
  }
}

const GRAPH_POINTS = 200;

/** The turns that the graph plots. The gap doubles as a duel grows, so points already worked out stay of use. */
export function plottedTurns(turns: number): number[] {
  const gap = 2 ** Math.max(0, Math.ceil(Math.log2(turns / (GRAPH_POINTS - 1))));
  return [...Array.from({ length: Math.ceil(turns / gap) }, (_, place) => place * gap), turns];
}

/** The runs of neighbouring points whose chances are known. A line across a gap would show odds that nobody worked out. */
export function knownStretches(
  points: { turn: number; chance: number | null }[],
): { turn: number; chance: number }[][] {
  const stretches: { turn: number; chance: number }[][] = [[]];
  for (const { turn, chance } of points) {
    if (chance === null) stretches.push([]);
    else stretches.at(-1)?.push({ turn, chance });
  }
  return stretches.filter((stretch) => stretch.length > 0);
}
