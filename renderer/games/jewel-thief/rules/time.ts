import type { World } from '../world/model';
import { takeEffect } from './consequences';
import { moveGuards } from './guards/patrols';
import { lookOut } from './guards/stealth';
import { Situation, type State } from './state';
import type { Turn } from './turn';

/** Whether waiting can change anything in a world. */
export const keepsTime = ({ guards, timers }: World): boolean => guards.length + timers.size > 0;

function runTimers(turn: Turn, running: State['timers']): void {
  if (turn.state.timers.length === 0) return;
  const ticked = turn.state.timers.map((timer) =>
    running.includes(timer) ? { ...timer, turnsLeft: timer.turnsLeft - 1 } : timer,
  );
  const due = ticked.filter(({ turnsLeft }) => turnsLeft === 0).map(({ key }) => key);
  turn.change({ timers: ticked.filter(({ turnsLeft }) => turnsLeft > 0) });
  if (due.length === 0) return;
  for (const { key, text, effects } of [...turn.world.timers.values()].flat()) {
    if (!due.includes(key) || turn.state.outcome !== 'playing') continue;
    turn.tell({ type: 'scene', text });
    takeEffect(turn, effects);
  }
}

/** The world's turn. `running` are the timers that were running before the thief's: one just started loses no time. */
export function passTime(turn: Turn, running: State['timers']): void {
  lookOut(turn);
  const earlier = new Situation(turn.world, turn.state);
  turn.change({ clock: turn.state.clock + 1 });
  moveGuards(turn);
  lookOut(turn, earlier);
  runTimers(turn, running);
}
