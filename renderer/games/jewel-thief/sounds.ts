import { SOUNDS, type Sound } from '../../platform/sound';
import type { GameEvent } from './rules/events';
import type { HeistEvent } from './session/heist';

/** A turn makes one sound: the first here that any of its events has. */
const SOUND_BY_EVENT: [GameEvent['type'][], Sound][] = [
  [['struck', 'was-struck', 'seized'], SOUNDS.hit],
  [['spotted', 'summoned', 'raised-a-cry', 'guard-lured', 'failed'], SOUNDS.alert],
  [
    [
      'took',
      'received',
      'solved',
      'opened-way',
      'opened-container',
      'wielded',
      'consumed',
      'reached-checkpoint',
      'learned-route',
      'tricked',
    ],
    SOUNDS.chime,
  ],
  [['refused', 'overflowed'], SOUNDS.refuse],
  [['arrived'], SOUNDS.footsteps],
];

export function soundOf(event: HeistEvent): Sound {
  if (event.type === 'won') return SOUNDS.win;
  if (event.type === 'died') return SOUNDS.lose;
  if (event.type !== 'replied') return [];
  const { events, understood } = event;
  if (!understood) return SOUNDS.refuse;
  const sound = SOUND_BY_EVENT.find(([types]) => events.some(({ type }) => types.includes(type)))?.[1];
  const isAlarming = events.some((each) => each.type === 'alarm-changed' && each.rose);
  return isAlarming && sound !== SOUNDS.hit ? SOUNDS.alert : (sound ?? SOUNDS.press);
}
