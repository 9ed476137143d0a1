import { SOUNDS, type Sound } from '../../platform/sound';
import type { Shot } from './rules/board';
import { RIPPLE_MS } from './scene/effects';
import type { BoomEvent } from './session/events';

export const URGENT_SECONDS = 5;
const TICK: Sound = [{ wave: 'square', pitch: 1250, length: 0.08, gain: 0.12 }];
const CHIME: Sound = [{ wave: 'sine', pitch: 1568, length: 0.4, gain: 0.25 }];
const BANG: Sound = [{ wave: 'noise', pitch: 900, glideTo: 90, length: 0.45, gain: 0.9 }];
const WIND_DOWN: Sound = [{ wave: 'sine', pitch: 420, glideTo: 70, length: 0.5, gain: 0.4 }];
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

function soundOfLanding(shot: Shot): Sound {
  if (shot.kind === 'burst') return pops(shot.cells.length);
  if (shot.kind === 'blast') return [...BANG, ...pops(shot.cells.length)];
  return shot.kind === 'stopped-fan' ? WIND_DOWN : SOUNDS.hit;
}

export function soundOf(event: BoomEvent): Sound {
  switch (event.type) {
    case 'fired':
      return SOUNDS.swish;
    case 'clicked-empty':
      return SOUNDS.refuse;
    case 'landed':
      return [...(event.shot.lanterns.length > 0 ? CHIME : []), ...soundOfLanding(event.shot)];
    case 'ended':
      return event.result.outcome.kind === 'cleared' ? SOUNDS.win : SOUNDS.lose;
    case 'second-passed':
      return event.secondsLeft <= URGENT_SECONDS && event.secondsLeft > 0 ? TICK : [];
    default:
      return [];
  }
}
