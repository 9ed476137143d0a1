import { exitsOf, get, type Moment, type Room, type Stack, type World } from '../world/model';

/**
 * Every moment that could come to pass if health, pack space, counts and seals were no object.
 * It errs only on the hopeful side, so whatever it leaves out is surely impossible.
 */
export function possibleMoments(world: World): Set<Moment> {
  const known = new Set<Moment>();
  const waiting = new Map<Moment, (() => void)[]>();
  const once = (moment: Moment, then: () => void): void => {
    if (known.has(moment)) then();
    else if (!waiting.get(moment)?.push(then)) waiting.set(moment, [then]);
  };
  const gain = (stock: Stack[]): void => {
    for (const { item } of stock) known.add(`item:${item}`);
  };

  const explore = (room: Room): void => {
    gain([...room.items, ...room.details.flatMap(({ gives }) => gives)]);
    for (const [direction, to] of exitsOf(room)) {
      for (const key of room.locks[direction]?.keys ?? [`room:${room.id}` as const])
        once(key, () => known.add(`room:${to}`));
    }
    for (const [place, { id, needs }] of room.puzzles.entries()) {
      const earlier = room.puzzles[place - 1];
      const here: Moment = `room:${room.id}`;
      once(earlier ? `puzzle:${earlier.id}` : here, () =>
        once(needs ? `item:${needs.item}` : here, () => known.add(`puzzle:${id}`)),
      );
    }
    for (const { id, type, trades } of room.characters) {
      if (type === 'monster') known.add(`character:${id}`);
      for (const { wants, gives } of trades) {
        once(`item:${wants.item}`, () => {
          known.add(`character:${id}`);
          gain(gives);
        });
      }
    }
  };

  known.add(`room:${world.start}`);
  gain(world.kit);
  for (const { monster } of world.spawns) known.add(`character:${monster}`);
  // A set's loop also visits what is added along the way.
  for (const moment of known) {
    if (moment.startsWith('room:')) explore(get(world.rooms, moment.slice('room:'.length)));
    gain((world.scenes.get(moment) ?? []).flatMap(({ gives }) => gives));
    for (const then of waiting.get(moment) ?? []) then();
  }
  return known;
}

/** The rooms that exits lead to from the start, were every door open. */
export function connectedRooms(world: World): Set<string> {
  const rooms = new Set([world.start]);
  for (const id of rooms) for (const [, to] of exitsOf(get(world.rooms, id))) rooms.add(to);
  return rooms;
}
