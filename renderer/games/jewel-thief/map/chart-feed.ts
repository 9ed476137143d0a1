import type { Situation } from '../rules/state';
import type { Room } from '../world/model';
import { boardOf } from './board';
import { chartFloors, factsOf } from './chart';
import type { Chart } from './chart-schema';

/** Few enough to be charted, and copied to another window, in a few frames. */
const ROOMS_AN_UPDATE = 200;

/** Remembers what the maps have been told of one world, so that a move sends only the rooms that it changed. */
export class ChartFeed {
  readonly #facts = new Map<Room, string>();
  readonly #owed = new Set<Room>();
  #seen: Situation['state'] | null = null;

  /** The next update. While it is partial, there is another to be had. */
  next(now: Situation): Pick<Chart, 'floors' | 'board' | 'isPartial'> {
    if (now.state !== this.#seen) this.#noteChanges(now);
    const rooms = [...this.#owed].slice(0, ROOMS_AN_UPDATE);
    for (const room of rooms) this.#owed.delete(room);
    return {
      board: boardOf(now),
      floors: chartFloors(now, 'player', rooms),
      isPartial: this.#owed.size > 0,
    };
  }

  #noteChanges(now: Situation): void {
    this.#seen = now.state;
    const changed = new Set<string>();
    for (const room of now.world.rooms.values()) {
      const facts = factsOf(now, room);
      if (facts !== this.#facts.get(room)) changed.add(room.id);
      this.#facts.set(room, facts);
    }
    if (changed.size === 0) return;
    // How a door is drawn depends on the room behind it.
    for (const room of now.world.rooms.values()) {
      if (changed.has(room.id) || Object.values(room.exits).some((id) => changed.has(id))) this.#owed.add(room);
    }
  }
}
