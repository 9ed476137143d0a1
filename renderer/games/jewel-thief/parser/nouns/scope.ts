import { described } from '../../rules/conditions';
import { guardsIn } from '../../rules/guards/patrols';
import type { Noun } from '../../rules/nouns';
import { isDark, withinReach } from '../../rules/sight';
import type { Situation } from '../../rules/state';
import type { Direction } from '../../world/directions';
import type { Room, Stack } from '../../world/model';
import { exitsOf, get } from '../../world/queries';
import { doorsOf } from './doors';

const ME: Noun = {
  kind: 'me',
  id: 'me',
  names: ['me', 'myself', 'self', 'hands', 'bare hands', 'fists', 'fingers', 'arm', 'leg', 'wound'],
};

/** What people call a thing before they have learnt its name, by what its name and description say. */
const LOOSE_NAMES: [kind: Noun['kind'], told: RegExp, names: string[]][] = [
  ['character', /\b(dog|hound|mastiff|terrier|spaniel)\b/i, ['dog', 'hound', 'animal']],
  ['character', /^(?!.*\b(she|mrs|miss|lady|maid)\b)/is, ['man', 'gentleman', 'fellow', 'boy']],
  ['character', /^(?!.*\b(he|mr)\b)/is, ['woman', 'lady', 'girl']],
  ['character', /./, ['person', 'somebody', 'guard', 'enemy', 'monster']],
  ['item', /\b(coin|shilling|penny|pence|sovereign|florin|guinea|dollar)s?\b/i, ['coin', 'money', 'cash', 'change']],
];

const roomNoun = ({ id, name }: Room): Noun => ({ kind: 'room', id, names: [name] });

function distinct(nouns: Noun[]): Noun[] {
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

  /** On the floor, or in an open container. */
  get lying(): Noun[] {
    return distinct(this.#items(withinReach(this.#now)));
  }

  /** Those who are fighting, and guards who have yet to notice. */
  get foes(): Noun[] {
    return this.#characters([...this.#now.foes, ...guardsIn(this.#now, this.#now.state.room)]);
  }

  get npcs(): Noun[] {
    return this.#characters(this.#now.npcs);
  }

  get details(): Noun[] {
    if (isDark(this.#now)) return [];
    return this.#now.room.details.map(({ names }, index) => ({ kind: 'detail', id: `#${index}`, names }));
  }

  get doors(): Noun[] {
    return doorsOf(this.#now);
  }

  get lockedDoors(): Noun[] {
    return this.doors.filter(({ id }) => this.#now.isLocked(this.#now.room, id as Direction));
  }

  get hidingPlaces(): Noun[] {
    return this.#now.room.hidingPlaces.map(({ names }, index) => ({ kind: 'prose', id: `hiding ${index}`, names }));
  }

  get things(): Noun[] {
    return distinct([...this.carried, ...this.lying, ...this.foes, ...this.npcs]);
  }

  /** Everything with a name, the most definite first. */
  get everything(): Noun[][] {
    return [
      [...this.things, ...this.details],
      [ME],
      this.lockedDoors,
      this.doors,
      this.hidingPlaces,
      this.#looselyNamed,
    ];
  }

  get neighbours(): Noun[] {
    return distinct(exitsOf(this.#now.room).map(([, id]) => roomNoun(get(this.#now.world.rooms, id))));
  }

  get visited(): Noun[] {
    return [...this.#now.world.rooms.values()].filter(({ id }) => this.#now.knows(id)).map(roomNoun);
  }

  get #looselyNamed(): Noun[] {
    return this.things.flatMap((noun) => {
      const text = `${noun.names[0]} ${noun.description}`;
      const names = LOOSE_NAMES.flatMap(([kind, told, loose]) => (kind === noun.kind && told.test(text) ? loose : []));
      return names.length > 0 ? [{ ...noun, names: [...noun.names, ...names] }] : [];
    });
  }

  #noun(kind: 'item' | 'character', id: string, name: string, usual: string): Noun {
    const aliases = this.#now.world.aliases.get(`${kind}:${id}`) ?? [];
    return { kind, id, names: [name, ...aliases], description: described(this.#now, [`${kind}:${id}`], usual) };
  }

  #characters(those: { id: string }[]): Noun[] {
    const characters = those.map(({ id }) => get(this.#now.world.characters, id));
    return distinct(characters.map(({ id, name, present }) => this.#noun('character', id, name, present)));
  }

  #items(stock: Stack[]): Noun[] {
    const items = stock.map(({ item }) => get(this.#now.world.items, item));
    return items.map(({ id, name, description }) => this.#noun('item', id, name, description));
  }
}
