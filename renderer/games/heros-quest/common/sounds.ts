import type { Sound } from '../../../platform/sound';
import { delayed, SOUNDS } from '../../../platform/sound';
import type { FightEvent } from './rules/moves';

export function soundOf(event: FightEvent): Sound {
  if (event.type === 'attacked')
    return [...SOUNDS.dice, ...delayed(event.damage > 0 ? SOUNDS.hit : SOUNDS.swish, 0.35)];
  if (event.type === 'fell' || event.type === 'chilled')
    return delayed(event.type === 'fell' ? SOUNDS.hit : SOUNDS.swish, 0.6);
  return event.type === 'won' ? delayed(SOUNDS.win, 0.8) : SOUNDS.chime;
}
