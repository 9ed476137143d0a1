import { range } from '../../../core/lists';
import { SOUNDS, type Sound } from '../../../platform/sound';
import type { Shot } from './rules/board';
import type { BoomEvent } from './rules/clock';
import { RIPPLE_MS } from './scene/effects';

export const URGENT_SECONDS = 5;
/** Each balloon of a chain pops a step further up this scale. */
const PENTATONIC = [0, 2, 4, 7, 9];

function pops(count: number): Sound {
  return range(count).map((place) => ({
    effect: 'pop',
    delay: (place * RIPPLE_MS) / 1000,
    semitones: PENTATONIC[place] ?? 12,
  }));
}

function soundOfLanding(shot: Shot): Sound {
  if (shot.kind === 'burst') return pops(shot.cells.length);
  if (shot.kind === 'blast') return [...SOUNDS.bang, ...pops(shot.cells.length)];
  return shot.kind === 'stopped-fan' ? SOUNDS['wind-down'] : SOUNDS.hit;
}

export function soundOf(event: BoomEvent): Sound {
  switch (event.type) {
    case 'fired':
      return SOUNDS.swish;
    case 'clicked-empty':
      return SOUNDS.refuse;
    case 'landed':
      return [...(event.shot.lanterns.length > 0 ? SOUNDS.bell : []), ...soundOfLanding(event.shot)];
    case 'ended':
      return event.result.outcome.kind === 'cleared' ? SOUNDS.win : SOUNDS.lose;
    case 'second-passed':
      return event.secondsLeft <= URGENT_SECONDS && event.secondsLeft > 0 ? SOUNDS.tick : [];
    default:
      return [];
  }
}
