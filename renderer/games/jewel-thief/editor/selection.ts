import type { Direction } from '../world/directions';
import type { World } from '../world/model';
import { thingsOf } from './draft';
import type { Fixture } from './heist';
import type { ThingKind } from './things';

/** What the forms show. There is always a room, which is the one marked on the plan. */
export type Selection =
  | { type: 'room' | 'heist'; room: string }
  | { type: ThingKind; room: string; id: string }
  | { type: 'way'; room: string; direction: Direction }
  | Fixture;

/** The rooms in which something is put, or through which a guard walks. */
export function roomsWith(world: World, kind: ThingKind, id: string): string[] {
  const route = kind === 'character' && world.guards.find((guard) => guard.id === id)?.route;
  if (route) return [...new Set(route)];
  return [...world.rooms.values()].flatMap((room) => {
    const ids = {
      item: room.items.map(({ item }) => item),
      puzzle: room.puzzles.map((each) => each.id),
      character: room.characters.map((each) => each.id),
    };
    return ids[kind].includes(id) ? room.id : [];
  });
}

/** The nearest thing to a selection that the world still has. */
export function within(world: World, selection: Selection): Selection {
  const room = world.rooms.get(selection.room);
  if (!room) return { type: 'room', room: world.start };
  const isGone =
    ('id' in selection && !thingsOf(world, selection.type).has(selection.id)) ||
    ('place' in selection && selection.place >= (selection.type === 'hide' ? room.hidingPlaces : room.details).length);
  return isGone ? { type: 'room', room: room.id } : selection;
}
