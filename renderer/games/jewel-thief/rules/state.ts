import { Map as FrozenMap, Set as FrozenSet } from 'immutable';
import type { Direction } from '../world/directions';
import type { Character, Moment, Puzzle, Room, Seal, Stack, World } from '../world/model';
import { get } from '../world/queries';
import { added, countOf, slotsFilled } from '../world/stock';

export const FULL_HEALTH = 100;
const BARE_HANDS = 5;

export interface Foe {
  id: string;
  health: number;
}

/** Moments, and the other things that happen only once. */
export type Mark = Moment | `${Once | Switch}:${string}`;
type Once =
  'unlocked' | 'met' | 'found' | 'alerted' | 'traded' | 'spawned' | 'done' | 'was' | 'seen' | 'caught' | 'tricked';
/** These, and flags, can be taken off again. */
type Switch = 'worn' | 'lit' | 'open';

export interface Sighting {
  room: string;
  clock: number;
  how: 'seen' | 'heard';
}

export interface Patrol {
  room: string;
  /** His place on his route, which he goes back to. */
  step: number;
  health: number;
  /** Where he has heard something. */
  heading: string | null;
  /** Turns that he will stand still for. */
  pause: number;
  /** While he is after the thief, how many more rooms can be run before he catches up. Otherwise null. */
  chase: number | null;
  /** While he faces the thief, the room that he came from. Null if it was the thief who walked in. */
  from: string | null;
  /** What the thief knows: where he last was, and rooms that are on his route. */
  lastKnown: Sighting | null;
  knownRooms: string[];
}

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
  /** Likewise by container. */
  contents: FrozenMap<string, Stack[]>;
  /** Every guard moves on every turn, so there would be nothing here to share. */
  patrols: ReadonlyMap<string, Patrol>;
  timers: { key: string; turnsLeft: number }[];
  /** The name of the place that the thief is hiding in. */
  hiding: string | null;
  /** Counts the turns that took time. Looking and talking take none. */
  clock: number;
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
    contents: FrozenMap(),
    patrols: new Map(),
    timers: [],
    hiding: null,
    clock: 0,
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

  get timesCaught(): number {
    let times = 0;
    while (this.has(`caught:${times + 1}`)) times++;
    return times;
  }

  has(mark: Mark): boolean {
    return this.state.marks.has(mark);
  }

  /** Whether the thief could find a room: it has been visited, or the whole place has been cased. */
  knows(room: string): boolean {
    return this.world.isCased || this.has(`room:${room}`);
  }

  held(item: string): number {
    return countOf(this.state.pack, item);
  }

  /** In the pack, or in a container there. */
  get carried(): Stack[] {
    const { pack } = this.state;
    const within = pack.flatMap(({ item }) => this.contentsOf(item));
    return within.reduce((all, { item, count }) => added(all, item, count), pack);
  }

  /** Whether a moment has ever come. A flag may have been cleared since. */
  hasCome(moment: Moment): boolean {
    return this.has(moment) || this.has(`was:${moment}`);
  }

  contentsOf(item: string): Stack[] {
    return this.state.contents.get(item) ?? get(this.world.items, item).container?.contents ?? [];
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
    return (
      this.state.foes.get(room.id) ??
      room.characters.filter(({ type }) => type === 'monster').map(({ id, health }) => ({ id, health }))
    );
  }

  isLocked(room: Room, direction: Direction): boolean {
    const lock = room.locks[direction];
    return lock !== undefined && this.isFastened(lock.id, lock.keys);
  }

  /** An item opens a lock when it is used, and any other key at its moment. */
  isFastened(lock: string, keys: Moment[]): boolean {
    return !this.has(`unlocked:${lock}`) && !keys.some((key) => !key.startsWith('item:') && this.has(key));
  }

  /** The seal that has closed an exit, if one has. */
  sealOn(room: Room, direction: Direction): Seal | undefined {
    return room.seals.find((seal) => seal.direction === direction && this.has(seal.after));
  }

  isSealed(room: Room, direction: Direction): boolean {
    return this.sealOn(room, direction) !== undefined;
  }

  isOpen(room: Room, direction: Direction): boolean {
    return room.exits[direction] !== undefined && !this.isLocked(room, direction) && !this.isSealed(room, direction);
  }
}
