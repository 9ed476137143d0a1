import { Aim } from './aim';
import { type Board, type Colour, isCleared, isStuck, land, type Shot } from './board';
import type { DrawableEntity } from './drawable-entity';
import { Projectile } from './projectile';
import type { Slot } from './ring';

export type Outcome =
  | { kind: 'cleared' }
  | { kind: 'wrong-colour'; shot: Extract<Shot, { kind: 'mismatch' }> }
  /** `shot` is the burst that left no dart anything to pop. */
  | { kind: 'out-of-darts'; shot: Shot }
  | { kind: 'time-up' };

export interface Result {
  outcome: Outcome;
  elapsedMs: number;
  shotsFired: number;
  balloonsLeft: number;
}

export type RoundEvent =
  | { type: 'fired'; slot: Slot }
  | { type: 'clicked-empty'; slot: Slot }
  | { type: 'landed'; shot: Shot }
  | { type: 'ended'; result: Result };

/** The round moves in fixed ticks, so it plays out alike at any frame rate and no dart can jump a balloon. */
const TICK_MS = 4;

/** One timed round. It is told the playing time, and never reads a clock. */
export class Round {
  readonly aim: Aim;
  readonly #limitMs: number;
  #board: Board;
  /** In the order fired. */
  #flying: Projectile[] = [];
  #elapsedMs = 0;
  #shotsFired = 0;
  #lastBurst: Shot | null = null;
  #result: Result | null = null;

  constructor(board: Board, limitMs: number, reticle: Slot = 0) {
    this.aim = new Aim(board.size, reticle);
    this.#board = board;
    this.#limitMs = limitMs;
  }

  /** The board as the landed darts have left it. */
  get board(): Board {
    return this.#board;
  }

  get entities(): DrawableEntity[] {
    return [this.aim, ...this.#flying];
  }

  get elapsedMs(): number {
    return this.#elapsedMs;
  }

  get remainingMs(): number {
    return Math.max(0, this.#limitMs - this.#elapsedMs);
  }

  get shotsFired(): number {
    return this.#shotsFired;
  }

  get result(): Result | null {
    return this.#result;
  }

  dartWaitingIn(slot: Slot): Colour | null {
    return this.#flying.some((dart) => dart.slot === slot) ? null : (this.#board.darts[slot] ?? null);
  }

  advanceTo(playingMs: number): RoundEvent[] {
    const events: RoundEvent[] = [];
    while (!this.#result && this.#elapsedMs + TICK_MS <= playingMs) events.push(...this.#tick());
    return events;
  }

  fireAt(playingMs: number): RoundEvent[] {
    const events = this.advanceTo(playingMs);
    if (this.#result || this.remainingMs === 0) return events;

    const { slot } = this.aim;
    const colour = this.dartWaitingIn(slot);
    if (!colour) return [...events, { type: 'clicked-empty', slot }];
    this.#flying.push(new Projectile(this.#board.size, slot, colour));
    this.#shotsFired++;
    return [...events, { type: 'fired', slot }];
  }

  #tick(): RoundEvent[] {
    this.#elapsedMs += TICK_MS;
    this.aim.update(TICK_MS / 1000);
    // A dart that arrives before an earlier one waits there, so shots resolve in the order fired.
    for (const dart of this.#flying) {
      if (!this.#hasArrived(dart)) dart.update(TICK_MS / 1000);
    }

    const shot = this.#landFirstDart();
    const events: RoundEvent[] = shot ? [{ type: 'landed', shot }] : [];
    const outcome = this.#outcomeAfter(shot);
    return outcome ? [...events, this.#end(outcome)] : events;
  }

  #hasArrived(dart: Projectile): boolean {
    return dart.hasLeftTheGrid || dart.checkCollision(this.#board) !== null;
  }

  #landFirstDart(): Shot | null {
    const [dart, ...later] = this.#flying;
    if (!dart || !this.#hasArrived(dart)) return null;
    const { board, shot } = land(this.#board, dart.slot, dart.checkCollision(this.#board));
    this.#board = board;
    this.#flying = later;
    if (shot.kind === 'burst') this.#lastBurst = shot;
    return shot;
  }

  #outcomeAfter(shot: Shot | null): Outcome | null {
    if (shot?.kind === 'mismatch') return { kind: 'wrong-colour', shot };
    if (shot && isCleared(this.#board)) return { kind: 'cleared' };
    if (this.#flying.length > 0) return null;
    if (shot && isStuck(this.#board)) return { kind: 'out-of-darts', shot: this.#lastBurst ?? shot };
    return this.remainingMs === 0 ? { kind: 'time-up' } : null;
  }

  #end(outcome: Outcome): RoundEvent {
    this.#flying = [];
    this.#result = {
      outcome,
      elapsedMs: Math.min(this.#elapsedMs, this.#limitMs),
      shotsFired: this.#shotsFired,
      balloonsLeft: this.#board.balloons.filter(Boolean).length,
    };
    return { type: 'ended', result: this.#result };
  }
}
