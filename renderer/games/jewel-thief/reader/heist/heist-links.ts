import { listed } from '../../../../core/words';
import type { Direction } from '../../world/directions';
import type { Character, Item, Moment, Puzzle, Room, Source, Stack, Subject, World } from '../../world/model';
import { flagCalled } from '../../world/model';
import { type Problems, quoted } from '../../world/problems';
import { exitsOf, stairsAt } from '../../world/queries';
import { type Directory, withCount } from '../directory';
import { listIn } from '../tables/columns';
import type { Fields } from '../tables/rows';

export interface Directories {
  rooms: Directory<Room>;
  items: Directory<Item>;
  puzzles: Directory<Puzzle>;
  characters: Directory<Character>;
}

/** What the lines of heist.txt look up, gathered once so that no line has to search the whole world. */
export interface Names {
  flags: Set<Moment>;
  /** For each name of scenery, in lower case, the journal's titles for the clues that have it. */
  scenery: Map<string, string[]>;
  /** IDs, by their lower case. */
  floors: Map<string, string>;
  /** The characters that have a location. */
  placed: Set<Character>;
  /** What an earlier line has claimed, and no other may. */
  claimed: Set<string>;
}

/** One line of heist.txt, with its IDs looked up. Whatever names nothing is reported here, and comes back as null or empty. */
export class HeistLine {
  readonly source: Source;
  readonly field: Fields['field'];
  readonly #all: Directories;
  readonly #names: Names;
  readonly #problems: Problems;

  constructor({ source, field }: Fields, all: Directories, names: Names, problems: Problems) {
    this.source = source;
    this.field = field;
    this.#all = all;
    this.#names = names;
    this.#problems = problems;
  }

  refuse(message: string): void {
    this.#problems.error(this.source, message);
  }

  warn(message: string): void {
    this.#problems.warn(this.source, message);
  }

  /** The same line, with this text for every field: it looks up the IDs within a condition or an effect. */
  holding(text: string): HeistLine {
    return new HeistLine({ source: this.source, field: () => text }, this.#all, this.#names, this.#problems);
  }

  rooms(name = ''): Room[] {
    return listIn(this.field(name)).flatMap((id) => this.#all.rooms.require(id, this.source) ?? []);
  }

  items(name = ''): Item[] {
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

  stock(name = ''): Stack[] {
    return listIn(this.field(name))
      .map(withCount)
      .flatMap(({ id, count }) => {
        const item = this.#all.items.require(id, this.source);
        return item ? [{ item: item.id, count }] : [];
      });
  }

  /** The exit that the room and direction fields name. */
  exit(world: World): { room: Room; direction: Direction; to: string } | null {
    const [room] = this.rooms('room');
    const named = this.field('direction').toLowerCase() as Direction;
    // A stair in Room.txt goes by up or down as well as by its compass point.
    const direction =
      (room && exitsOf(room).find(([way]) => !room.exits[named] && stairsAt(world, room, way) === named)?.[0]) ?? named;
    const to = room?.exits[direction];
    if (room && to === undefined)
      this.refuse(`${room.id} has no ${direction} exit. Add one in Room.txt, or change the direction.`);
    return room && to !== undefined ? { room, direction, to } : null;
  }

  flags(name: string): Moment[] {
    const flag = flagCalled(name);
    const taken = this.#withExactly(name)[0];
    if (taken) this.refuse(`${quoted(name)} is the ID of a ${taken.kind}. Choose another word for the flag.`);
    else if (!this.#names.flags.has(flag))
      this.refuse(`Nothing ever sets ${quoted(name)}. Correct it, or add “set ${name}” to a line.`);
    else return [flag];
    return [];
  }

  /** Items and characters by their IDs, and scenery by its names. */
  subjects(name: string): (Subject | Moment)[] {
    return listIn(this.field(name)).flatMap((entry): (Subject | Moment)[] => {
      if (this.#withExactly(entry).length > 0) return this.holding(entry).moments();
      if (this.#names.scenery.has(entry.toLowerCase())) return [`detail:${entry.toLowerCase()}`];
      // It may be in a file that could not be read, whose own error is the cause.
      if (this.#directories.some(({ fileWasRefused }) => fileWasRefused)) return [];
      this.refuse(
        `${quoted(entry)} is neither an ID nor the name of any scenery. Correct it, or add a detail line for it.`,
      );
      return [];
    });
  }

  floor(name: string): string | undefined {
    return this.#names.floors.get(this.field(name).toLowerCase());
  }

  isPlaced(character: Character): boolean {
    return this.#names.placed.has(character);
  }

  /** False if an earlier line has claimed the same. */
  claims(what: string): boolean {
    const { claimed } = this.#names;
    return claimed.size < claimed.add(what).size;
  }

  isAFlag(name: string): boolean {
    return this.#names.flags.has(flagCalled(name));
  }

  isAnItem(id: string): boolean {
    return this.#all.items.hasExactly(id);
  }

  /** What the journal calls a clue of this name, or the item with this ID. */
  journalTitles(name: string): string[] {
    const titles = this.isAnItem(name)
      ? this.holding(name)
          .items()
          .map((item) => item.name)
      : (this.#names.scenery.get(name.toLowerCase()) ?? []);
    if (titles.length === 0)
      this.refuse(`${quoted(name)} is neither an item’s ID nor a clue’s name, so it cannot be read. Correct it.`);
    return titles;
  }

  /** IDs that may be of any kind, and flags. */
  moments(name = ''): Moment[] {
    const directories = this.#directories;
    return listIn(this.field(name)).flatMap((id): Moment[] => {
      const exact = this.#withExactly(id);
      if (exact.length === 0 && this.#names.flags.has(flagCalled(id))) return [flagCalled(id)];
      const [only, ...others] = exact.length > 0 ? exact : directories.filter((directory) => directory.knows(id));
      if (!only)
        this.refuse(
          `No room, item, puzzle or character has the ID ${quoted(id)}, and nothing sets a flag of that name. Correct it.`,
        );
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

  get #directories(): Directory<Room | Item | Puzzle | Character>[] {
    return Object.values({ ...this.#all });
  }

  #withExactly(id: string): Directory<Room | Item | Puzzle | Character>[] {
    return this.#directories.filter((directory) => directory.hasExactly(id));
  }
}
