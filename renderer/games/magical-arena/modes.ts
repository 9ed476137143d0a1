import type { Mode } from '../../platform/host';
import { delayed, SOUNDS } from '../../platform/sound';
import { storedArena } from './documents';
import { afterFight } from './rules/progress';
import { FightSession } from './session/fight';

export const fightMode: Mode<FightSession> = {
  slot: storedArena.field('unfinished'),
  restore: (snapshot) => new FightSession(snapshot),
  async record(event, { bout, turnsShown }) {
    if (event.type === 'ended')
      await storedArena.change(afterFight(storedArena.value, { bout, turnsShown }, event.result));
  },
  soundOf(event) {
    if (event.type === 'struck') return [...SOUNDS.dice, ...(event.turn.damage > 0 ? delayed(SOUNDS.hit, 0.3) : [])];
    return delayed(event.isDefeat || event.result === 'draw' ? SOUNDS.lose : SOUNDS.win, 0.5);
  },
};
