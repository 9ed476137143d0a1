import { History } from '../../../../core/history';
import type { Mode } from '../../../../core/mode';
import { slipAfter } from './bots/review';
import { EXCHANGES_IN_A_HAND } from './content/tower';
import type { Exchange } from './rules/exchange';
import { fightOf, isFightMove, type Move, movesOf, moveText } from './rules/moves';
import { afterMove, isOver, newRun, refitted } from './rules/run';
import { isGamble } from './rules/tools';
import { type Placing, TowerFight } from './rules/tower-fight';
import type { Climb, FightSnapshot, Run, Start } from './schema';
import { viewOf } from './view';

export type ClimbEvent =
  | { type: 'chose' | 'went-on' | 'rolled' | 'changedDie' }
  /** `healthLost` is over the whole fight, less what was healed. */
  | { type: 'championFell'; healthLost: number }
  | { type: 'exchanged'; exchange: Exchange }
  | { type: 'ended'; isWin: boolean };

export interface ClimbState extends Climb {
  /** The latest blows of this fight, for as long as they are news. */
  exchange: Exchange | null;
  /** The placings of this hand since its dice last changed, and the fight as it stood then. They await their review. */
  unreviewed?: { from: FightSnapshot; placings: Placing[] };
}

export interface Ascent {
  setup: Start;
  state: ClimbState;
  snapshot: Climb;
  move: Move;
  event: ClimbEvent;
  seat: 'climber';
}

function sequelOf(before: Run, run: Run): ClimbEvent {
  if (isOver(run)) return { type: 'ended', isWin: run.stage.kind === 'won' };
  return run.stage.kind === 'spoils'
    ? { type: 'championFell', healthLost: run.wounds - before.wounds }
    : { type: fightOf(run)?.snapshot.table.exchanges.length === EXCHANGES_IN_A_HAND ? 'rolled' : 'went-on' };
}

/** One climb of the tower. */
export const ascentMode: Mode<Ascent> = {
  start: (start) => ({ run: newRun(start), slip: null, exchange: null }),
  turnOf: ({ run }) => (isOver(run) ? null : 'climber'),
  movesOf: ({ run }) => movesOf(run),
  moveText,
  play({ run: before, slip, exchange: last }, move) {
    const [fight, run] = [fightOf(before), afterMove(before, move)];
    if (!fight || !isFightMove(move))
      return {
        state: { run, slip: null, exchange: null },
        events: [{ type: run.stage.kind === 'fight' ? 'rolled' : 'chose' }],
      };
    if (move.type !== 'place')
      return {
        state: { run, slip, exchange: last },
        events: [{ type: isGamble(move.type) ? 'rolled' : 'changedDie' }],
      };
    const exchange = fight.foresee(move);
    return { state: { run, slip, exchange }, events: [{ type: 'exchanged', exchange }, sequelOf(before, run)] };
  },
  outcomeFor: ({ run: { stage } }) => (stage.kind === 'won' || stage.kind === 'lost' ? stage.kind : 'playing'),
  viewFor: ({ run }) => viewOf(run),
  snapshotOf: ({ present: { run, slip } }) => ({ run, slip }),
  restore: ({ run, slip }) => History.of({ run: refitted(run), slip, exchange: null }),
};

/** The same, noting each fight's costliest hand for the player. That takes a search, which simulations go without. */
export const reviewedAscent: Mode<Ascent> = {
  ...ascentMode,
  play(before, move) {
    const [{ state, events }, fight] = [ascentMode.play(before, move), fightOf(before.run)];
    if (!fight || move.type !== 'place') return { state, events };
    const { from = fight.snapshot, placings: earlier = [] } = before.unreviewed ?? {};
    const placings = [...earlier, move];
    const goesOn = state.run.stage.kind === 'fight' && fight.snapshot.table.exchanges.length > 1;
    if (goesOn) return { state: { ...state, unreviewed: { from, placings } }, events };
    return { state: { ...state, slip: slipAfter(state.slip, new TowerFight(fight.matchup, from), placings) }, events };
  },
};
