import { SOUNDS, type Sound } from '../../platform/sound';
import { RIPPLE_MS } from './scene/effects';
import type { BoomEvent } from './session/events';

export const URGENT_SECONDS = 5;
const TICK: Sound = [{ wave: 'square', pitch: 1250, length: 0.08, gain: 0.12 }];
export const STEP: Sound = [{ wave: 'sine', pitch: 900, length: 0.05, gain: 0.1 }];

/** Each balloon of a chain pops a little higher than the last. */
function pops(count: number): Sound {
  return Array.from({ length: count }, (_, place): Sound => {
    const delay = (place * RIPPLE_MS) / 1000;
    return [
      { wave: 'noise', pitch: 1800, glideTo: 500, length: 0.14, delay, gain: 0.9 },
      { wave: 'sine', pitch: 440 * 1.19 ** place, glideTo: 660 * 1.19 ** place, length: 0.25, delay },
    ];
  }).flat();
}

export function soundOf(event: BoomEvent): Sound {
  switch (event.type) {
    case 'fired':
      return SOUNDS.swish;
    case 'clicked-empty':
      return SOUNDS.refuse;
    case 'landed':
      return event.shot.kind === 'burst' ? pops(event.shot.cells.length) : SOUNDS.hit;
    case 'ended':
      return event.result.outcome.kind === 'cleared' ? SOUNDS.win : SOUNDS.lose;
    case 'second-passed':
      return event.secondsLeft <= URGENT_SECONDS && event.secondsLeft > 0 ? TICK : [];
    default:
      return [];
  }
}
