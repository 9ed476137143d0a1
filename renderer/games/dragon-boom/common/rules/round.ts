import { Aim } from './aim';
import { isCleared, isStuck, isUseful, type Landing, land, type Shot } from './board';
import type { Board, Colour } from './board-parts';
import type { DrawableEntity } from './drawable-entity';
import { Obstacle } from './obstacle';
import { fixtureAt, hasPieces, type Rise } from './pieces';
import { Projectile } from './projectile';
import type { Slot } from './ring';

export type Ending =
  | { kind: 'cleared' }
  | { kind: 'wrong-colour'; shot: Extract<Shot, { kind: 'mismatch' }> }
  /** `shot` is the one that left no dart anything to do. */
  | { kind: 'out-of-darts'; shot: Shot }
  | { kind: 'time-up' };

export interface Result {
  outcome: Ending;
  elapsedMs: number;
  shotsFired: number;
  balloonsLeft: number;
}

export type RoundEvent =
  | { type: 'fired'; slot: Slot }
  | { type: 'clicked-empty'; slot: Slot }
  | { type: 'landed'; shot: Shot; before: Board; rises: Rise[] }
  | { type: 'ended'; result: Result };

/** The round moves in fixed ticks, so it plays out alike at any frame rate and no dart can jump a balloon. */
const TICK_MS = 4;

/** One board in play. It is told the playing time, and never reads a clock. */
export class Round {
  readonly aim: Aim;
  readonly #limitMs: number;
  #board: Board;
  #obstacles: Obstacle[];
  /** In the order fired. */
  #flying: Projectile[] = [];
  #elapsedMs = 0;
  #shotsFired = 0;
  #lastUseful: Shot | null = null;
  #result: Result | null = null;

  constructor(board: Board, limitMs: number, reticle: Slot = 0) {
    this.aim = new Aim(board.size, reticle);
    this.#board = board;
    this.#obstacles = board.pieces.flatMap((_, cell) => {
      const fixture = fixtureAt(board, cell);
      return fixture ? [new Obstacle(board.size, cell, fixture)] : [];
    });
    this.#limitMs = limitMs;
  }

  /** The board as the landed darts have left it. */
  get board(): Board {
    return this.#board;
  }

  get entities(): DrawableEntity[] {
    return [this.aim, ...this.#obstacles, ...this.#flying];
  }

  get hasDartsInFlight(): boolean {
    return this.#flying.length > 0;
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
    for (const entity of [this.aim, ...this.#obstacles]) entity.update(TICK_MS / 1000);
    // Shots resolve in the order fired, so a dart that arrives before an earlier one waits there. Pieces can change a
    // path behind a dart too, so among them it waits in its slot.
    for (const dart of hasPieces(this.#board) ? this.#flying.slice(0, 1) : this.#flying) {
      if (this.#hasArrived(dart)) continue;
      dart.update(TICK_MS / 1000);
      dart.passThrough(this.#obstacles);
    }

    const before = this.#board;
    const landing = this.#landFirstDart();
    const events: RoundEvent[] = landing ? [{ type: 'landed', shot: landing.shot, before, rises: landing.rises }] : [];
    const outcome = this.#outcomeAfter(landing?.shot ?? null);
    return outcome ? [...events, this.#end(outcome)] : events;
  }

  #hasArrived(dart: Projectile): boolean {
    return dart.hasLeftTheGrid || dart.checkCollision(this.#board, this.#obstacles) !== null;
  }

  #landFirstDart(): Landing | null {
    const [dart, ...later] = this.#flying;
    if (!dart || !this.#hasArrived(dart)) return null;
    const struck = dart.checkCollision(this.#board, this.#obstacles);
    const landing = land(this.#board, dart.slot, { lanterns: dart.lanterns, struck });
    this.#board = landing.board;
    this.#obstacles = this.#obstacles.filter(({ cell }) => fixtureAt(landing.board, cell));
    this.#flying = later;
    if (isUseful(landing.shot)) this.#lastUseful = landing.shot;
    return landing;
  }

  #outcomeAfter(shot: Shot | null): Ending | null {
    if (shot?.kind === 'mismatch') return { kind: 'wrong-colour', shot };
    if (shot && isCleared(this.#board)) return { kind: 'cleared' };
    if (this.#flying.length > 0) return null;
    if (shot && isStuck(this.#board)) return { kind: 'out-of-darts', shot: this.#lastUseful ?? shot };
    return this.remainingMs === 0 ? { kind: 'time-up' } : null;
  }

  #end(outcome: Ending): RoundEvent {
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
