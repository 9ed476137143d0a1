import { useEffect, useEffectEvent } from 'react';
import { playSound, SOUNDS, type Sound } from '../../../platform/sound';
import type { RoundEvent } from '../rules/round';
import { RIPPLE_MS } from '../scene/effects';
import type { Play } from '../scene/play';

const STEP: Sound = [{ wave: 'sine', pitch: 900, length: 0.05, gain: 0.1 }];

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

function soundOf(event: RoundEvent): Sound {
  switch (event.type) {
    case 'fired':
      return SOUNDS.swish;
    case 'clicked-empty':
      return SOUNDS.refuse;
    case 'landed':
      return event.shot.kind === 'burst' ? pops(event.shot.cells.length) : SOUNDS.hit;
    case 'ended':
      return event.result.outcome.kind === 'cleared' ? SOUNDS.win : SOUNDS.lose;
  }
}

/** Sounds every event of a play, and passes it on. */
export function useRoundEvents(play: Play, onEvent: (event: RoundEvent) => void): void {
  const handle = useEffectEvent(onEvent);
  useEffect(() => play.aimedAt.subscribe(() => playSound(STEP)), [play]);
  useEffect(
    () =>
      play.listen((event) => {
        playSound(soundOf(event));
        handle(event);
      }),
    [play],
  );
}
