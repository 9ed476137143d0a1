import { Map as FrozenMap, Set as FrozenSet } from 'immutable';
import {
  type Character,
  type Direction,
  get,
  type Moment,
  type Puzzle,
  type Room,
  type Stack,
  type World,
} from '../world/model';
import { countOf, slotsFilled } from '../world/stock';

export const FULL_HEALTH = 100;
const BARE_HANDS = 5;

export interface Foe {
  id: string;
  health: number;
}

/** Moments, and the other things that happen only once. */
export type Mark = Moment | `${'unlocked' | 'met' | 'found' | 'alerted' | 'traded' | 'spawned'}:${string}`;

export interface Note {
  title: string;
  text: string;
}

/** All of a game but its world. The collections share structure, so a turn costs the same in any size of world. */
export interface State {
  room: string;
  cameFrom: string | null;
  health: number;
  pack: Stack[];
  wielded: string | null;
  marks: FrozenSet<Mark>;
  roomsSeen: number;
  /** Only the rooms that differ from the world's files. */
  itemsByRoom: FrozenMap<string, Stack[]>;
  foes: FrozenMap<string, Foe[]>;
  /** The puzzle that holds the thief in place. */
  puzzle: string | null;
  /** Wrong answers since arriving here, or since the last puzzle here was solved. */
  wrongAnswers: number;
  failedHere: boolean;
  alarm: number;
  highestAlarm: number;
  fights: number;
  journal: Note[];
  turns: number;
  outcome: 'playing' | 'won' | 'dead';
}

export function blankState(world: World, room: string): State {
  return {
    room,
    cameFrom: null,
    health: FULL_HEALTH,
    pack: world.kit,
    wielded: null,
    marks: FrozenSet(),
    roomsSeen: 0,
    itemsByRoom: FrozenMap(),
    foes: FrozenMap(),
    puzzle: null,
    wrongAnswers: 0,
    failedHere: false,
    alarm: 0,
    highestAlarm: 0,
    fights: 0,
    journal: [],
    turns: 0,
    outcome: 'playing',
  };
}

/** A state read against its world. */
export class Situation {
  readonly world: World;
  state: State;

  constructor(world: World, state: State) {
    this.world = world;
    this.state = state;
  }

  get room(): Room {
    return get(this.world.rooms, this.state.room);
  }

  get npcs(): Character[] {
    return this.room.characters.filter(({ type }) => type === 'npc');
  }

  get foes(): Foe[] {
    return this.foesIn(this.room);
  }

  get blow(): number {
    return BARE_HANDS + (this.state.wielded === null ? 0 : get(this.world.items, this.state.wielded).value);
  }

  /** The first unsolved puzzle here. Later ones wait for it. */
  get waitingPuzzle(): Puzzle | undefined {
    return this.room.puzzles.find(({ id }) => !this.has(`puzzle:${id}`));
  }

  get freeSlots(): number {
    return this.world.packSize - slotsFilled(this.world, this.state.pack);
  }

  has(mark: Mark): boolean {
    return this.state.marks.has(mark);
  }

  held(item: string): number {
    return countOf(this.state.pack, item);
  }

  /** How many more of an item the pack can take. */
  spaceFor(item: string): number {
    const { maxStack } = get(this.world.items, item);
    return this.freeSlots * maxStack + ((maxStack - (this.held(item) % maxStack)) % maxStack);
  }

  itemsIn(room: Room): Stack[] {
    return this.state.itemsByRoom.get(room.id) ?? room.items;
  }

  foesIn(room: Room): Foe[] {
    const unhurt = (): Foe[] =>
      room.characters.filter(({ type }) => type === 'monster').map(({ id, health }) => ({ id, health }));
    return this.state.foes.get(room.id) ?? unhurt();
  }

  isLocked(room: Room, direction: Direction): boolean {
    const lock = room.locks[direction];
    if (!lock || this.has(`unlocked:${lock.id}`)) return false;
    return !lock.keys.some((key) => !key.startsWith('item:') && this.has(key));
  }

  isSealed(room: Room, direction: Direction): boolean {
    const seal = room.seals[direction];
    return seal !== undefined && this.has(seal.after);
  }

  isOpen(room: Room, direction: Direction): boolean {
    return room.exits[direction] !== undefined && !this.isLocked(room, direction) && !this.isSealed(room, direction);
  }
}
