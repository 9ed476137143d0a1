import type { Ambience, Piece } from '../../../core/soundscape';
import type { Direction } from './directions';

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
 * a monster beaten, a deal struck with an NPC, or a flag set. The records of heist.txt combine through these.
 */
export type Moment = `${Kind | 'flag'}:${string}`;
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
  seals: Seal[];
  /** Exits that have no way back on purpose, with what is said on taking one. */
  oneWay: Partial<Record<Direction, string>>;
  /** It needs a light while any of these holds. */
  darkIf: Condition[];
  /** There is no door to shut between two rooms that are both out of doors. */
  isOutdoors: boolean;
  hidingPlaces: { names: string[]; text: string }[];
}

export interface Item extends Thing {
  description: string;
  type: 'weapon' | 'consumable' | 'useable';
  value: number;
  maxStack: number;
  loot: number;
  /** What is said to anyone who tries to take it, if it cannot be taken. */
  fixed: string | null;
  wearable: boolean;
  light: { if: Condition; otherwise: string } | null;
  container: { contents: Stack[]; keys: Moment[] } | null;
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
  topics: Topic[];
}

/** Words, and what follows from them, for as long as a condition holds. */
export interface Passage {
  source: Source;
  /** Stays the same when other lines of the file move, so that a save can say that it has happened. */
  key: string;
  if: Condition;
  text: string;
  effects: Effect[];
}

export interface Topic extends Passage {
  /** The first is the one on its button. */
  names: string[];
  /** Showing one of these raises it too. */
  items: string[];
}

/** An item or a character by its ID, or scenery by one of its names, in lower case. */
export type Subject = `${'item' | 'character' | 'detail'}:${string}`;

/** An author's own answer to a verb, given before the game's. */
export interface Response extends Passage {
  /** As the author wrote them. */
  phrases: string[];
  /** None, one, or a pair in either order. */
  subjects: Subject[];
}

interface Timer {
  source: Source;
  key: string;
  turns: number;
  text: string;
  effects: Effect[];
}

export interface Guard {
  /** Of a monster. */
  id: string;
  /** A room for each turn, and then round again. */
  route: string[];
  /** The first that fits is walked in place of `route`. */
  otherRounds: { if: Condition; route: string[] }[];
  fooledIf: Condition | null;
  onDutyIf: Condition;
  /** While one of these holds he lets the thief be, and its text says so. */
  wonOver: { if: Condition; text: string }[];
}

/** What becomes of a thief whom a guard has taken. */
export interface Capture {
  source: Source;
  if: Condition;
  /** Where the thief wakes. With none, the job is over. */
  room: string | null;
  taken: string[] | 'all';
  /** With none, what is taken is left where the thief was caught. */
  keptIn: string | null;
  text: string;
  effects: Effect[];
}

export type Goal =
  { type: 'escape'; item: string; rooms: string[] } | { type: 'puzzle'; puzzle: string } | { type: 'explore' };

export interface Trade {
  source: Source;
  wants: Stack;
  gives: Stack[];
  text: string;
}

/** Scenery that answers to `inspect`. */
export interface Detail {
  source: Source;
  names: string[];
  text: string;
  isClue: boolean;
  gives: Stack[];
}

/** One lock serves both sides of its door. */
interface Lock {
  id: string;
  /** Any one of these opens it: an item when it is used, anything else at its moment. */
  keys: Moment[];
  shut: string;
  opened: string;
  source: Source;
}

export interface Seal {
  direction: Direction;
  after: Moment;
  text: string;
}

interface Scene {
  source: Source;
  text: string;
  gives: Stack[];
  alarm: number;
}

interface Spawn {
  source: Source;
  level: number;
  monster: string;
  /** Null for wherever the thief is. */
  room: string | null;
}

export interface Ending {
  source: Source;
  leastScore: number;
  rank: string;
  text: string;
  needs: string | null;
  if: Condition;
}

export interface Challenge {
  source: Source;
  name: string;
  text: string;
  /** Tested at the moment of winning. */
  if: Condition;
}

/** Hints for something other than a puzzle. */
export interface Advice {
  id: string;
  name: string;
  /** With none, it is given anywhere. */
  rooms: string[];
  if: Condition;
  hints: string[];
}

/** What is heard in a place, under the music. */
interface Atmosphere {
  /** Null for silence. */
  ambience: Ambience | null;
  /** With none, it is heard anywhere. */
  rooms: string[];
  if: Condition;
}

export interface World {
  title: string | null;
  author: string | null;
  intro: string[];
  music: Piece | null;
  /** The first that fits is heard. */
  atmospheres: Atmosphere[];
  rooms: Map<string, Room>;
  items: Map<string, Item>;
  puzzles: Map<string, Puzzle>;
  characters: Map<string, Character>;
  /** Names by ID, from the lowest floor up. */
  floors: Map<string, string>;
  start: string;
  kit: Stack[];
  packSize: number;
  /** Any one of them wins. */
  goals: Goal[];
  endings: Ending[];
  challenges: Challenge[];
  /** The first that fits is given. */
  advice: Advice[];
  /** By room: how many of the kinds of item that lie there may be had at once, and what is said of one more. */
  choices: Map<string, { count: number; text: string }>;
  scenes: Map<Moment, Scene[]>;
  noises: Map<Moment, number>;
  spawns: Spawn[];
  /** By verb: one that the game knows, or else the author's own phrase. */
  responses: Map<string, Response[]>;
  /** Each happens once, as soon as its condition holds. */
  events: Passage[];
  /** By the moment that starts them. */
  timers: Map<Moment, Timer[]>;
  guards: Guard[];
  /** The first that fits is used. With none, guards fight like any monster. */
  captures: Capture[];
  /** Every room, door, hiding place and round is known from the start. */
  isCased: boolean;
  /** Descriptions that stand in for the usual one. The first that fits is used. */
  descriptions: Map<Subject | Moment, { if: Condition; text: string }[]>;
  /** Further names for items and characters. */
  aliases: Map<Moment, string[]>;
}

type Test =
  | { type: 'happened'; moment: Moment }
  | { type: 'has'; stack: Stack }
  | { type: 'in'; room: string }
  | { type: 'wearing' | 'lit' | 'open'; item: string }
  /** Any of these titles is in the journal. */
  | { type: 'read'; titles: string[] }
  | { type: 'alarm'; level: number }
  | { type: 'turns' | 'caught'; count: number }
  | { type: 'hidden' | 'seen' | 'heard' | 'fought' };

export type Term = Test & { not: boolean };

/** Every term must hold, so an empty one always does. The rules and the checker both read these. */
export type Condition = Term[];

export type Effect =
  | { type: 'give' | 'take'; stack: Stack }
  | { type: 'set' | 'clear'; flag: Moment }
  | { type: 'alarm' | 'hurt'; amount: number }
  | { type: 'move' | 'noise'; room: string }
  | { type: 'route'; guard: string }
  | { type: 'win' | 'lose' };

/** What a clue is entered under in the journal. */
export const clueTitle = (roomName: string, names: string[]): string => `${roomName}, ${names[0]}`;

export const flagCalled = (name: string): Moment => `flag:${name.toLowerCase().replace(/\s+/g, ' ')}`;
