import type { Session } from '../../../core/session';
import type { Bout, FightSnapshot } from '../contract';
import type { Turn } from '../rules/battle';
import { Duel } from '../rules/duel';

export type FightIntent = { type: 'roll' | 'skip' };
export type FightEvent = { type: 'struck'; turn: Turn } | { type: 'ended'; result: Duel['result']; isDefeat: boolean };

export interface FightState {
  bout: Bout;
  duel: Duel;
  turnsShown: number;
  /** Null until the last turn has been shown. */
  result: Duel['result'] | null;
}

/** A duel, or a round of the Gauntlet, shown a turn at a time. */
export class FightSession implements Session<FightState, FightIntent, FightEvent, FightSnapshot> {
  readonly #bout: Bout;
  readonly #duel: Duel;
  #turnsShown: number;
  #hasEnded: boolean;

  constructor({ bout, turnsShown }: FightSnapshot) {
    this.#bout = bout;
    this.#duel = new Duel(bout.a.build, bout.b.build, bout.seed);
    this.#turnsShown = Math.min(turnsShown, this.#duel.length);
    this.#hasEnded = turnsShown > 0 && turnsShown >= this.#duel.length;
  }

  get state(): FightState {
    const [duel, turnsShown] = [this.#duel, this.#turnsShown];
    return { bout: this.#bout, duel, turnsShown, result: turnsShown === duel.length ? duel.result : null };
  }

  get snapshot(): FightSnapshot | null {
    return this.#hasEnded ? null : { bout: this.#bout, turnsShown: this.#turnsShown };
  }

  /** A stalemate has no turns, so any intent ends it. */
  send({ type }: FightIntent): FightEvent[] {
    if (this.#hasEnded) return [];
    const { length, result } = this.#duel;
    this.#turnsShown = type === 'skip' ? length : Math.min(length, this.#turnsShown + 1);
    this.#hasEnded = this.#turnsShown === length;
    const events: FightEvent[] = length > 0 ? [{ type: 'struck', turn: this.#duel.turn(this.#turnsShown) }] : [];
    const isDefeat = this.#bout.champion !== null && result === 'b';
    return this.#hasEnded ? [...events, { type: 'ended', result, isDefeat }] : events;
  }
}
