import { withRun } from '../../../../core/past-runs';
import { HostedMode } from '../../../../platform/hosted-mode';
import { delayed, SOUNDS, type Sound } from '../../../../platform/sound';
import { fieldOf } from '../../../../platform/stored';
import { storedArena } from '../../documents';
import { reviewedAscent } from './mode';
import { type Blow, blowsInOrder } from './rules/exchange';
import { afterRun, summaryOf } from './rules/progress';
import { trophiesForClimb } from './rules/trophies';
import type { AscentProgress, Summary } from './schema';
import { climbStanding } from './text/climb';

const ascent = storedArena.field('ascent');

const soundOfBlow = ({ lands, damage }: Blow): Sound => (lands ? (damage > 0 ? SOUNDS.hit : SOUNDS.clang) : []);

/** For a climb that counts towards no rank and unlocks nothing. */
export const notePastClimb = (summary: Summary): Promise<void> =>
  ascent.set({ ...ascent.value, summaries: withRun(ascent.value.summaries, summary) });

export const climbs = new HostedMode({
  mode: reviewedAscent,
  slot: fieldOf(ascent, 'climb'),
  noun: 'climb',
  standingOf: ({ run }) => climbStanding(run),
  record: ({ run }) => ascent.set(afterRun(ascent.value, summaryOf(run))),
  recordsGivingUp: true,
  trophiesFor: trophiesForClimb,
  soundOf(event) {
    switch (event.type) {
      case 'rolled':
        return SOUNDS.dice;
      case 'went-on':
        return [];
      case 'changedDie':
        return SOUNDS.swish;
      case 'chose':
        return SOUNDS.chime;
      case 'exchanged':
        return blowsInOrder(event.exchange).flatMap((blow, nth) => delayed(soundOfBlow(blow), 0.3 + 0.5 * nth));
      case 'championFell':
        return delayed(SOUNDS.chime, 0.7);
      case 'ended':
        return delayed(event.isWin ? SOUNDS.win : SOUNDS.lose, 0.9);
    }
  },
});

export function fillTheGate(fields: Partial<AscentProgress['form']>): void {
  void ascent.set({ ...ascent.value, form: { ...ascent.value.form, ...fields } });
}
