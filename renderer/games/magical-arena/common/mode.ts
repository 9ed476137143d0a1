import { History } from '../../../core/history';
import type { Mode } from '../../../core/mode';
import type { Turn } from './rules/battle';
import { Duel } from './rules/duel';
import type { DuelSetup, DuelSnapshot } from './schema';

type DuelEvent = { type: 'struck'; turn: Turn } | { type: 'ended'; isWin: boolean };

export interface DuelState {
  setup: DuelSetup;
  duel: Duel;
  turnsShown: number;
  /** A stalemate has no turns, and its result is known from the first, but it is over only once that has been shown. */
  isOver: boolean;
}

export interface Duelling {
  setup: DuelSetup;
  state: DuelState;
  snapshot: DuelSnapshot;
  move: { type: 'roll' | 'skip' };
  event: DuelEvent;
  seat: 'a';
}

/** Null until the last turn has been shown. */
export const resultOf = ({ duel, turnsShown }: DuelState): Duel['result'] | null =>
  turnsShown === duel.length ? duel.result : null;

export const snapshotOf = ({ setup, turnsShown }: DuelState): DuelSnapshot => ({ bout: setup, turnsShown });

function stateAt(setup: DuelSetup, turnsShown: number): DuelState {
  const duel = new Duel(setup.a.build, setup.b.build, setup.seed);
  return {
    setup,
    duel,
    turnsShown: Math.min(turnsShown, duel.length),
    isOver: turnsShown > 0 && turnsShown >= duel.length,
  };
}

/** A duel, shown a turn at a time. The Gauntlet's are the same, with a champion as side B. */
export const duelMode: Mode<Duelling> = {
  start: (setup) => stateAt(setup, 0),
  turnOf: ({ isOver }) => (isOver ? null : 'a'),
  movesOf: ({ isOver }) => (isOver ? [] : [{ type: 'roll' }, { type: 'skip' }]),
  moveText: ({ type }) => type,
  play(state, { type }) {
    const { setup, duel } = state;
    const turnsShown = type === 'skip' ? duel.length : Math.min(duel.length, state.turnsShown + 1);
    const isOver = turnsShown === duel.length;
    const events: DuelEvent[] = turnsShown > 0 ? [{ type: 'struck', turn: duel.turn(turnsShown) }] : [];
    if (isOver)
      events.push({ type: 'ended', isWin: duel.result === 'a' || (duel.result === 'b' && setup.champion === null) });
    return { state: { setup, duel, turnsShown, isOver }, events };
  },
  outcomeFor: ({ isOver, duel }, seat) => (!isOver ? 'playing' : duel.result === seat ? 'won' : 'lost'),
  viewFor: ({ duel, turnsShown }) => duel.standingAfter(turnsShown),
  snapshotOf: ({ present }) => snapshotOf(present),
  restore: ({ bout, turnsShown }) => History.of(stateAt(bout, turnsShown)),
};
