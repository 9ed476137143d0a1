import type { Origins, Snapshot } from '../../schema';
import type { Stack, World } from '../../world/model';
import { added, countOf } from '../../world/stock';
import { findsIn } from '../finds';
import type { State } from '../state';

type Stocks = [id: string, stock: Stack[]][];

const inRoom = (world: World, id: string): Stack[] | undefined => world.rooms.get(id)?.items;
const inContainer = (world: World, id: string): Stack[] | undefined => world.items.get(id)?.container?.contents;

/** What the files put in each place that play has changed. Stored with a game, it shows later what an author has edited. */
export function originsOf(world: World, states: State[]): Origins {
  const changed = (store: 'itemsByRoom' | 'contents'): string[] => [
    ...new Set([...new Set(states.map((state) => state[store]))].flatMap((places) => [...places.keys()])),
  ];
  return {
    rooms: changed('itemsByRoom').map((id) => [id, inRoom(world, id) ?? []]),
    containers: changed('contents').map((id) => [id, inContainer(world, id) ?? []]),
  };
}

function restocked(stock: Stack[], was: Stack[], is: Stack[]): Stack[] {
  const items = new Set([...was, ...is].map(({ item }) => item));
  return [...items].reduce((all, item) => {
    const change = Math.max(-countOf(all, item), countOf(is, item) - countOf(was, item));
    return change === 0 ? all : added(all, item, change);
  }, stock);
}

/** Version 1 marked a find by the name of its scenery. */
function findsByItem(world: World, marks: string[]): string[] {
  return marks.flatMap((mark) => {
    const [, id = '', name] = /^found:(.*?):(.*)$/s.exec(mark) ?? [];
    const room = world.rooms.get(id);
    const index = room?.details.findIndex(({ names, gives }) => gives.length > 0 && names.includes(name ?? '')) ?? -1;
    return room && index !== -1 ? findsIn(room, index).map((find) => find.mark) : mark;
  });
}

/** A stored game, with whatever has since been added to its world or taken from it. */
export function withEdits(world: World, snapshot: Snapshot, origins: Origins): Snapshot {
  const marks = new Set(snapshot.marks);
  const updated = (stocks: Stocks, before: Stocks, inFiles: typeof inRoom): Stocks => {
    const origin = new Map(before);
    return stocks.map(([id, stock]) => {
      const is = inFiles(world, id) ?? [];
      // With no record, whatever the thief has never held and is not there must be new.
      const was = origin.get(id) ?? is.filter(({ item }) => marks.has(`item:${item}`) || countOf(stock, item) > 0);
      return [id, restocked(stock, was, is)];
    });
  };
  return {
    ...snapshot,
    marks: findsByItem(world, snapshot.marks),
    floors: updated(snapshot.floors, origins.rooms, inRoom),
    contents: updated(snapshot.contents, origins.containers, inContainer),
    foes: snapshot.foes.map(([room, standing]) => {
      const arrivals = (world.rooms.get(room)?.characters ?? []).filter(
        ({ id, type }) => type === 'monster' && !marks.has(`character:${id}`) && !standing.some((foe) => foe.id === id),
      );
      return [room, [...standing, ...arrivals.map(({ id, health }) => ({ id, health }))]];
    }),
  };
}
