import type { Situation } from '../rules/state';
import { exitsOf, get, type Room, type Stack, type Thing } from '../world/model';
import type { Named } from './names';

export interface Noun extends Named {
  kind: 'item' | 'character' | 'detail' | 'room';
}

const noun = (kind: Noun['kind'], { id, name }: Thing, description?: string): Noun => ({
  kind,
  id,
  names: [name],
  description,
});

export function distinct(nouns: Noun[]): Noun[] {
  return [...new Map(nouns.map((each) => [`${each.kind}:${each.id}`, each])).values()];
}

/** What the thief can see, and so what can be named, suggested or completed without spoiling anything. */
export class Scope {
  readonly #now: Situation;

  constructor(now: Situation) {
    this.#now = now;
  }

  get carried(): Noun[] {
    return this.#items(this.#now.state.pack);
  }

  get lying(): Noun[] {
    return this.#items(this.#now.itemsIn(this.#now.room));
  }

  get foes(): Noun[] {
    return distinct(this.#now.foes.map(({ id }) => noun('character', get(this.#now.world.characters, id))));
  }

  get npcs(): Noun[] {
    return distinct(this.#now.npcs.map((npc) => noun('character', npc)));
  }

  get details(): Noun[] {
    return this.#now.room.details.map(({ names }, index) => ({ kind: 'detail', id: `#${index}`, names }));
  }

  get things(): Noun[] {
    return distinct([...this.carried, ...this.lying, ...this.foes, ...this.npcs]);
  }

  get neighbours(): Noun[] {
    return distinct(exitsOf(this.#now.room).map(([, id]) => noun('room', get(this.#now.world.rooms, id))));
  }

  get visited(): Noun[] {
    const isVisited = (room: Room): boolean => this.#now.has(`room:${room.id}`);
    return [...this.#now.world.rooms.values()].filter(isVisited).map((room) => noun('room', room));
  }

  #items(stock: Stack[]): Noun[] {
    return stock
      .map(({ item }) => get(this.#now.world.items, item))
      .map((item) => noun('item', item, item.description));
  }
}
