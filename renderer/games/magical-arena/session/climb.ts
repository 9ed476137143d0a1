import type { Session } from '../../../core/session';
import type { Exchange } from '../ascent/exchange';
import { summaryOf } from '../ascent/progress';
import { afterMove, battleOf, isFightMove, isOver, type Move, movesOf, moveText, refitted } from '../ascent/run';
import type { Climb, Slip, Summary } from '../ascent/stored';
import { isGamble } from '../ascent/tools';
import { slipIn } from '../bots/review';

export type ClimbEvent =
  | { type: 'chose' | 'rolled' | 'changedDie' }
  /** `healthLost` is over the whole fight, less what was healed. */
  | { type: 'championFell'; healthLost: number }
  | { type: 'exchanged'; exchange: Exchange }
  | { type: 'ended'; summary: Summary };

export interface ClimbState extends Climb {
  /** The latest blows of this fight, for as long as they are news. */
  exchange: Exchange | null;
}

const worse = (a: Slip | null, b: Slip | null): Slip | null => (b && b.cost > (a?.cost ?? 0) ? b : a);

/** One run up the tower. */
export class ClimbSession implements Session<ClimbState, Move, ClimbEvent, Climb> {
  #state: ClimbState;

  constructor({ run, slip }: Climb) {
    this.#state = { run: refitted(run), slip, exchange: null };
  }

  get state(): ClimbState {
    return this.#state;
  }

  get snapshot(): Climb | null {
    const { run, slip } = this.#state;
    return isOver(run) ? null : { run, slip };
  }

  send(move: Move): ClimbEvent[] {
    const { run: before, slip } = this.#state;
    if (!movesOf(before).some((legal) => moveText(legal) === moveText(move))) return [];
    const [battle, run] = [battleOf(before), afterMove(before, move)];
    if (!battle || !isFightMove(move)) {
      this.#state = { run, slip: null, exchange: null };
      return [{ type: run.stage.kind === 'fight' ? 'rolled' : 'chose' }];
    }

    this.#state = { ...this.#state, run, slip: worse(slip, slipIn(battle, move)) };
    if (move.type !== 'place') return [{ type: isGamble(move.type) ? 'rolled' : 'changedDie' }];
    const exchange = battle.foresee(move);
    this.#state = { ...this.#state, exchange };
    const sequel: ClimbEvent = isOver(run)
      ? { type: 'ended', summary: summaryOf(run) }
      : run.stage.kind === 'spoils'
        ? { type: 'championFell', healthLost: run.wounds - before.wounds }
        : { type: 'rolled' };
    return [{ type: 'exchanged', exchange }, sequel];
  }
}
