import { HostedMode } from '../../../platform/hosted-mode';
import { delayed, SOUNDS } from '../../../platform/sound';
import { storedArena } from '../documents';
import { duelMode, snapshotOf } from './mode';
import { duelStanding } from './text';
export const duels = new HostedMode({
  mode: duelMode,
  slot: storedArena.field('unfinished'),
  noun: 'duel',
  standingOf: duelStanding,
  record: (end) =>
    storedArena.change({ lastFinished: snapshotOf(end), duelsFought: storedArena.value.duelsFought + 1 }),
  soundOf(event) {
    if (event.type === 'struck') return [...SOUNDS.dice, ...(event.turn.damage > 0 ? delayed(SOUNDS.hit, 0.3) : [])];
    return delayed(event.isWin ? SOUNDS.win : SOUNDS.lose, 0.5);
  },
});
