import type { Day } from '../../core/days';
import { Host, type Mode } from '../../platform/host';
import { delayed, SOUNDS, type Sound } from '../../platform/sound';
import { fieldOf } from '../../platform/stored';
import { dailyStart } from './ascent/daily';
import { type Blow, blowsInOrder } from './ascent/exchange';
import { afterRun, isWin, summaryOf } from './ascent/progress';
import { newRun } from './ascent/run';
import type { Start } from './ascent/stored';
import { dailyClimbs } from './days';
import { storedArena } from './documents';
import { afterFight } from './rules/progress';
import { ClimbSession } from './session/climb';
import { FightSession } from './session/fight';
import { trophiesForClimb } from './session/trophies';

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

const ascent = storedArena.field('ascent');

const soundOfBlow = ({ lands, damage }: Blow): Sound => (lands ? (damage > 0 ? SOUNDS.hit : SOUNDS.clang) : []);

export const climbMode: Mode<ClimbSession> = {
  slot: fieldOf(ascent, 'climb'),
  restore: (snapshot) => new ClimbSession(snapshot),
  async record(event) {
    if (event.type === 'ended') await ascent.set(afterRun(ascent.value, event.summary));
  },
  trophiesFor: trophiesForClimb,
  soundOf(event) {
    switch (event.type) {
      case 'rolled':
        return SOUNDS.dice;
      case 'changedDie':
        return SOUNDS.swish;
      case 'chose':
        return SOUNDS.chime;
      case 'exchanged':
        return blowsInOrder(event.exchange).flatMap((blow, nth) => delayed(soundOfBlow(blow), 0.3 + 0.5 * nth));
      case 'championFell':
        return delayed(SOUNDS.chime, 0.7);
      case 'ended':
        return delayed(isWin(event.summary) ? SOUNDS.win : SOUNDS.lose, 0.9);
    }
  },
};

/** A run that it replaces goes into the records as given up. */
export function beginClimb(start: Start): Host<ClimbSession> {
  const { climb } = ascent.value;
  if (climb) void ascent.set({ ...afterRun(ascent.value, summaryOf(climb.run)), climb: null });
  return Host.begin(climbMode, { run: newRun(start), slip: null });
}

/** Takes up that day's climb, or begins it. It leaves the player's own climb, and their ranks, alone. */
export function openDailyClimb(day: Day): Host<ClimbSession> {
  const mode: Mode<ClimbSession> = {
    ...climbMode,
    slot: dailyClimbs.attemptOn(day),
    async record(event) {
      if (event.type !== 'ended') return;
      const { fightsWon, rounds } = event.summary;
      await dailyClimbs.record(day, { fightsWon, rounds });
    },
  };
  dailyClimbs.noteOpening(day);
  return Host.open(mode, { run: newRun(dailyStart(day)), slip: null });
}
