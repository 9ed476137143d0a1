import type { Room, Stack } from '../world/model';
import type { Mark, Situation } from './state';

/** A find is known by its room and its item, and not by the scenery's name, which an author may change. */
export function findsIn(room: Room, index: number): { stack: Stack; mark: Mark }[] {
  return (room.details[index]?.gives ?? []).map((stack) => {
    const earlier = room.details.slice(0, index).filter(({ gives }) => gives.some(({ item }) => item === stack.item));
    return { stack, mark: `found:${room.id}:${stack.item}#${earlier.length}` };
  });
}

/** What a piece of a room's scenery still has hidden in it. */
export function stillHidden(now: Situation, index: number, room = now.room): Stack[] {
  return findsIn(room, index).flatMap(({ stack, mark }) => (now.has(mark) ? [] : stack));
}
