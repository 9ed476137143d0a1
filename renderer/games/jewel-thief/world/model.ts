/** In the order that Room.txt lists them. */
export const DIRECTIONS = ['north', 'south', 'west', 'east'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const OPPOSITE: Record<Direction, Direction> = { north: 'south', south: 'north', west: 'east', east: 'west' };

export interface Source {
  file: string;
  line: number;
}

export interface Thing {
  id: string;
  name: string;
  source: Source;
}

export interface Stack {
  item: string;
  count: number;
}

/**
 * Something that happens once, as `kind:id`: a room first entered, an item first held, a puzzle solved,
 * a monster beaten or a deal struck with an NPC. The records of heist.txt combine through these.
 */
export type Moment = `${Kind}:${string}`;
export type Kind = 'room' | 'item' | 'puzzle' | 'character';

export interface Room extends Thing {
  floor: string;
  description: string;
  exits: Partial<Record<Direction, string>>;
  checkpoint: boolean;
  items: Stack[];
  puzzles: Puzzle[];
  characters: Character[];
  details: Detail[];
  locks: Partial<Record<Direction, Lock>>;
  seals: Partial<Record<Direction, Seal>>;
  /** Exits that have no way back on purpose, with what is said on taking one. */
  oneWay: Partial<Record<Direction, string>>;
}

export interface Item extends Thing {
  description: string;
  type: 'weapon' | 'consumable' | 'useable';
  value: number;
  maxStack: number;
  loot: number;
}

export interface Puzzle extends Thing {
  question: string;
  /** The first is the one in puzzles.txt. */
  answers: string[];
  passed: string;
  failed: string;
  attempts: number;
  hints: string[];
  needs: { item: string; text: string } | null;
  /** Starts by itself only at the first meeting. */
  patient: boolean;
}

export interface Character extends Thing {
  type: 'monster' | 'npc';
  present: string;
  spawns: string;
  dies: string;
  kills: string;
  damage: number;
  health: number;
  bars: boolean;
  talk: string[];
  trades: Trade[];
}

export interface Trade {
  wants: Stack;
  gives: Stack[];
  text: string;
}

/** Scenery that answers to `inspect`. */
export interface Detail {
  names: string[];
  text: string;
  isClue: boolean;
  gives: Stack[];
}

/** One lock serves both sides of its door. */
export interface Lock {
  id: string;
  /** Any one of these opens it: an item when it is used, anything else at its moment. */
  keys: Moment[];
  shut: string;
  opened: string;
  source: Source;
}

export interface Seal {
  after: Moment;
  text: string;
}

export interface Scene {
  text: string;
  gives: Stack[];
  alarm: number;
}

export interface Spawn {
  level: number;
  monster: string;
  /** Null for wherever the thief is. */
  room: string | null;
}

export interface Ending {
  leastScore: number;
  rank: string;
  text: string;
  needs: string | null;
}

export interface World {
  title: string | null;
  intro: string[];
  rooms: Map<string, Room>;
  items: Map<string, Item>;
  puzzles: Map<string, Puzzle>;
  characters: Map<string, Character>;
  /** Names by ID, from the lowest floor up. */
  floors: Map<string, string>;
  start: string;
  kit: Stack[];
  packSize: number;
  goal: { type: 'escape'; item: string; rooms: string[] } | { type: 'puzzle'; puzzle: string } | { type: 'explore' };
  endings: Ending[];
  scenes: Map<Moment, Scene[]>;
  noises: Map<Moment, number>;
  spawns: Spawn[];
}

/** A thing by an ID that the reader, or a check of a save, has already vouched for. */
export function get<T>(things: ReadonlyMap<string, T>, id: string): T {
  const thing = things.get(id);
  if (thing === undefined) throw new Error(`The world has no ${id}`);
  return thing;
}

export function exitsOf(room: Room): [Direction, string][] {
  return DIRECTIONS.flatMap((direction): [Direction, string][] => {
    const to = room.exits[direction];
    return to === undefined ? [] : [[direction, to]];
  });
}

export function waysBack(world: World, from: Room, to: string): Direction[] {
  return exitsOf(get(world.rooms, to)).flatMap(([direction, id]) => (id === from.id ? [direction] : []));
}

/** The item that a lock's key names, if it names one. */
export function itemOf(key: Moment): string | null {
  return key.startsWith('item:') ? key.slice('item:'.length) : null;
}
