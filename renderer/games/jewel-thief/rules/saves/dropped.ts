import { counted, listed } from '../../../../core/words';
import type { Save, Snapshot } from '../../schema';
import type { Stack, World } from '../../world/model';
import { get } from '../../world/queries';
import { added, countOf, slotsFilled } from '../../world/stock';

/** A stored game that fits its world, and a sentence for each way in which it had to change. */
export interface Fitted {
  snapshot: Snapshot;
  changes: string[];
}

/** What the stored game called things, since the world can no longer say. */
export type OldNames = Pick<Save, 'roomName' | 'itemNames'>;

const markedIn = ({ marks }: Snapshot, kind: string): string[] =>
  marks.flatMap((mark) => (mark.startsWith(`${kind}:`) ? [mark.slice(kind.length + 1)] : []));

/** As much of a pack as fits, and the rest. */
function repacked(world: World, pack: Stack[]): [kept: Stack[], spilt: Stack[]] {
  if (slotsFilled(world, pack) <= world.packSize) return [pack, []];
  const [kept, spilt]: [Stack[], Stack[]] = [[], []];
  let free = world.packSize;
  for (const { item, count } of pack) {
    const { maxStack } = get(world.items, item);
    const fitting = Math.min(count, free * maxStack);
    free -= Math.ceil(fitting / maxStack);
    if (fitting > 0) kept.push({ item, count: fitting });
    if (fitting < count) spilt.push({ item, count: count - fitting });
  }
  return [kept, spilt];
}

/** Everything that the game has met and the world no longer has, apart from the thief's room. */
function goneFrom(world: World, old: Snapshot, { itemNames }: OldNames): string[] {
  const missing = (ids: string[], known: ReadonlyMap<string, unknown>): string[] =>
    [...new Set(ids)].filter((id) => !known.has(id));
  const stacks = [...old.pack, ...[...old.floors, ...old.contents].flatMap(([, stock]) => stock)];
  const items = missing(
    stacks.map(({ item }) => item),
    world.items,
  );
  const names = new Map(itemNames);
  const met = [...old.foes.flatMap(([, standing]) => standing.map(({ id }) => id)), ...markedIn(old, 'character')];
  const unnamed: [kind: string, ids: string[]][] = [
    ['item', items.filter((id) => !names.has(id))],
    ['room', missing(markedIn(old, 'room'), world.rooms).filter((id) => id !== old.room)],
    ['puzzle', missing(markedIn(old, 'puzzle'), world.puzzles)],
    ['character', missing(met, world.characters)],
  ];
  return [
    ...items.flatMap((id) => names.get(id) ?? []),
    ...unnamed.flatMap(([kind, ids]) => (ids.length > 0 ? [counted(ids.length, kind)] : [])),
  ];
}

/** A stored game without whatever has since been dropped from its world. */
export function withoutDropped(world: World, old: Snapshot, names: OldNames): Fitted {
  const isARoom = (id: string | null): id is string => id !== null && world.rooms.has(id);
  const isAContainer = (id: string): boolean => Boolean(world.items.get(id)?.container);
  const known = (stock: Stack[]): Stack[] => stock.filter(({ item }) => world.items.has(item));
  const room = [old.room, old.cameFrom].find(isARoom) ?? world.start;
  const isMoved = room !== old.room;

  const [pack, spilt] = repacked(world, known(old.pack));
  const homeless = [
    ...old.floors.filter(([id]) => !isARoom(id)),
    ...old.contents.filter(([id]) => !isAContainer(id)),
  ].flatMap(([, stock]) => known(stock));
  const floors = new Map(old.floors.filter(([id]) => isARoom(id)).map(([id, stock]) => [id, known(stock)]));
  for (const { item, count } of [...spilt, ...homeless])
    floors.set(room, added(floors.get(room) ?? get(world.rooms, room).items, item, count));

  const leftBehind = spilt.filter(({ item }) => countOf(pack, item) === 0).map(({ item }) => `worn:${item}`);
  const marks = old.marks.filter(
    (mark) => !leftBehind.includes(mark) && (!mark.startsWith('room:') || isARoom(mark.slice('room:'.length))),
  );
  const snapshot: Snapshot = {
    ...old,
    ...(isMoved && { hiding: null, puzzle: null, wrongAnswers: 0, failedHere: false }),
    room,
    cameFrom: !isMoved && isARoom(old.cameFrom) ? old.cameFrom : null,
    pack,
    wielded: old.wielded !== null && countOf(pack, old.wielded) > 0 ? old.wielded : null,
    marks: isMoved ? [...new Set([...marks, `room:${room}`])] : marks,
    floors: [...floors],
    contents: old.contents.filter(([id]) => isAContainer(id)).map(([id, stock]) => [id, known(stock)]),
    foes: old.foes
      .filter(([id]) => isARoom(id))
      .map(([id, standing]) => [id, standing.filter((foe) => world.characters.get(foe.id)?.type === 'monster')]),
    // A guard whose rooms have been edited away starts his round afresh.
    patrols: old.patrols
      .filter(([, patrol]) => isARoom(patrol.room) && isARoom(patrol.heading ?? patrol.room))
      .map(([id, patrol]) => [
        id,
        {
          ...patrol,
          lastKnown: isARoom(patrol.lastKnown?.room ?? null) ? patrol.lastKnown : null,
          knownRooms: patrol.knownRooms.filter(isARoom),
        },
      ]),
  };

  const gone = goneFrom(world, old, names);
  const named = (stock: Stack[]): string => listed([...new Set(stock.map(({ item }) => get(world.items, item).name))]);
  const changes = [
    gone.length > 0 && `Your game goes on without ${listed(gone)}, which it no longer has.`,
    isMoved && `${names.roomName} is gone, so you are now in ${get(world.rooms, room).name}.`,
    spilt.length > 0 && `Your pack no longer holds everything, so you have put down ${named(spilt)}.`,
    homeless.length > 0 && `What you left in a place that is gone now lies here: ${named(homeless)}.`,
  ];
  return { snapshot, changes: changes.filter((change) => change !== false) };
}

export const changesText = (changes: string[]): string => ['This world has changed.', ...changes].join(' ');
