import { listed } from '../../../core/words';
import { listIn } from './columns';
import { type Directory, withCount } from './directory';
import type { Character, Direction, Item, Moment, Puzzle, Room, Source, Stack } from './model';
import { type Problems, quoted } from './problems';
import type { Fields } from './records';

export interface Directories {
  rooms: Directory<Room>;
  items: Directory<Item>;
  puzzles: Directory<Puzzle>;
  characters: Directory<Character>;
}

/** One line of heist.txt, with its IDs looked up. Whatever names nothing is reported here, and comes back as null or empty. */
export class HeistLine {
  readonly source: Source;
  readonly field: Fields['field'];
  readonly #all: Directories;
  readonly #problems: Problems;

  constructor({ source, field }: Fields, all: Directories, problems: Problems) {
    this.source = source;
    this.field = field;
    this.#all = all;
    this.#problems = problems;
  }

  refuse(message: string): void {
    this.#problems.error(this.source, message);
  }

  rooms(name: string): Room[] {
    return listIn(this.field(name)).flatMap((id) => this.#all.rooms.require(id, this.source) ?? []);
  }

  items(name: string): Item[] {
    return listIn(this.field(name)).flatMap((id) => this.#all.items.require(id, this.source) ?? []);
  }

  puzzles(name: string): Puzzle[] {
    return listIn(this.field(name)).flatMap((id) => this.#all.puzzles.require(id, this.source) ?? []);
  }

  characters(name: string, type: Character['type']): Character[] {
    const found = listIn(this.field(name)).flatMap((id) => this.#all.characters.require(id, this.source) ?? []);
    const wrong = found.find((character) => character.type !== type);
    if (wrong)
      this.refuse(
        `This record needs ${type === 'npc' ? 'an NPC' : 'a monster'}, and ${wrong.id} is not one. Change the ID, or its type.`,
      );
    return wrong ? [] : found;
  }

  stock(name: string): Stack[] {
    return listIn(this.field(name))
      .map(withCount)
      .flatMap(({ id, count }) => {
        const item = this.#all.items.require(id, this.source);
        return item ? [{ item: item.id, count }] : [];
      });
  }

  /** The exit that the room and direction fields name. */
  exit(): { room: Room; direction: Direction; to: string } | null {
    const [room] = this.rooms('room');
    const direction = this.field('direction').toLowerCase() as Direction;
    const to = room?.exits[direction];
    if (room && to === undefined)
      this.refuse(`${room.id} has no ${direction} exit. Add one in Room.txt, or change the direction.`);
    return room && to !== undefined ? { room, direction, to } : null;
  }

  /** IDs that may be of any kind. */
  moments(name: string): Moment[] {
    const directories = Object.values<Directory<Room | Item | Puzzle | Character>>({ ...this.#all });
    return listIn(this.field(name)).flatMap((id): Moment[] => {
      const exact = directories.filter((directory) => directory.hasExactly(id));
      const [only, ...others] = exact.length > 0 ? exact : directories.filter((directory) => directory.knows(id));
      if (!only) this.refuse(`No room, item, puzzle or character has the ID ${quoted(id)}. Correct it.`);
      else if (others.length > 0) {
        this.refuse(
          `${quoted(id)} could be a ${listed(
            [only, ...others].map(({ kind }) => kind),
            'or',
          )}. Give each an ID of its own.`,
        );
      } else {
        const thing = only.find(id, this.source);
        if (thing) return [`${only.kind}:${thing.id}`];
      }
      return [];
    });
  }
}
