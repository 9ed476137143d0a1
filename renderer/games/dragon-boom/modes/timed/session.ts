import type { Session } from '../../../../core/session';
import { levelOfSize } from '../../common/content/levels';
import { boardOf, encodeBoard } from '../../common/rules/board-code';
import { type BoomEvent, type ClockIntent, playedOn } from '../../common/rules/clock';
import type { Deal } from '../../common/rules/deal';
import { Round } from '../../common/rules/round';
import { secondsAllowed } from './rules/records';
import type { Clock, TimedSnapshot } from './schema';

export interface TimedState {
  deal: Deal;
  clock: Clock;
  round: Round;
  secondsLeft: number;
  leavingCostsALife: boolean;
}

export function newRound({ board }: Deal, clock: Clock): TimedSnapshot {
  return { code: encodeBoard(board), clock, shots: [], elapsedMs: 0, reticle: 0 };
}

/** A round against the clock. It is kept as its shots and their times, so darts in the air come back in the air. */
export class TimedSession implements Session<TimedState, ClockIntent | { type: 'leave' }, BoomEvent, TimedSnapshot> {
  readonly #start: TimedSnapshot;
  readonly #deal: Deal;
  readonly #round: Round;
  #shots: TimedSnapshot['shots'];
  #hasLeft = false;

  constructor(snapshot: TimedSnapshot) {
    const board = boardOf(snapshot.code);
    const level = levelOfSize(board.size);
    this.#start = snapshot;
    this.#deal = { level: level.name, board };
    this.#round = new Round(board, secondsAllowed(level, snapshot.clock) * 1000);
    this.#shots = snapshot.shots;
    for (const shot of snapshot.shots) playedOn(this.#round, { type: 'fire', ...shot });
    this.#round.advanceTo(snapshot.elapsedMs);
    this.#round.aim.moveTo(snapshot.reticle);
  }

  get state(): TimedState {
    return {
      deal: this.#deal,
      clock: this.#start.clock,
      round: this.#round,
      secondsLeft: this.#secondsLeft,
      leavingCostsALife: this.#shots.length > 0,
    };
  }

  get snapshot(): TimedSnapshot | null {
    const { elapsedMs, aim } = this.#round;
    return this.#isOver ? null : { ...this.#start, shots: this.#shots, elapsedMs, reticle: aim.slot };
  }

  send(intent: ClockIntent | { type: 'leave' }): BoomEvent[] {
    if (this.#isOver) return [];
    if (intent.type === 'leave') {
      this.#hasLeft = true;
      return this.state.leavingCostsALife ? [{ type: 'life-lost' }, { type: 'left' }] : [{ type: 'left' }];
    }

    const secondsBefore = this.#secondsLeft;
    const events: BoomEvent[] = playedOn(this.#round, intent);
    const { result, elapsedMs, aim } = this.#round;
    if (events.some(({ type }) => type === 'fired'))
      this.#shots = [...this.#shots, { slot: aim.slot, atMs: elapsedMs }];
    if (this.#secondsLeft < secondsBefore) events.push({ type: 'second-passed', secondsLeft: this.#secondsLeft });
    if (intent.type === 'pause' && !result) events.push({ type: 'paused' });
    if (result && result.outcome.kind !== 'cleared') events.push({ type: 'life-lost' });
    return events;
  }

  get #secondsLeft(): number {
    return Math.ceil(this.#round.remainingMs / 1000);
  }

  get #isOver(): boolean {
    return this.#hasLeft || this.#round.result !== null;
  }
}
