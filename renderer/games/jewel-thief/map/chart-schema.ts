import * as z from 'zod/mini';
import { text } from '../../../core/schemas';
import { DOINGS, MOVE_KINDS, RISKS } from '../rules/guards/terms';
import { TONES } from '../rules/lines';
import { DIRECTIONS } from '../world/directions';

const place = { x: z.int(), y: z.int() };

const door = z.object({
  direction: z.enum(DIRECTIONS),
  barrier: z.nullable(z.enum(['locked', 'sealed'])),
  stairs: z.nullable(z.enum(['up', 'down'])),
  oneWay: z.boolean(),
  /** Where it leads, when that is on this floor but not straight through the wall. */
  passage: z.nullable(z.object(place)),
});

const room = z.object({
  ...place,
  id: z.string(),
  /** Null until it is known. */
  name: z.nullable(z.string()),
  checkpoint: z.boolean(),
  canHide: z.boolean(),
  /** The prize is to be brought here. Only a cased world tells. */
  isWayOut: z.boolean(),
  isDark: z.boolean(),
  /** The first few things in it, and how many more there are. */
  contents: z.array(z.string()),
  unlisted: z.int(),
  doors: z.array(door),
});

/** What is known of one guard's round, on one floor. */
const round = z.object({
  name: z.string(),
  /** His place among the world's guards, which gives him a colour and a shape. */
  number: z.int(),
  /** Its rooms, each with the most turns that he stays there, or 1 where that is unknown or he never leaves. */
  stops: z.array(z.object({ ...place, stay: z.int() })),
  legs: z.array(z.tuple([z.object(place), z.object(place)])),
});

const floor = z.object({ id: z.string(), name: z.string(), rooms: z.array(room), rounds: z.array(round) });

const spot = z.object({ ...place, room: z.string(), floor: z.string() });

const guard = z.object({
  name: z.string(),
  /** The one word of his name that is written under his piece. */
  tag: z.string(),
  number: z.int(),
  doing: z.enum(DOINGS),
  spot,
  /** He may have moved on since he was there. */
  isStale: z.boolean(),
  /** Where he will be on each of the coming turns, as far as can be told. */
  ahead: z.array(spot),
  /** For one who is near, but on another floor: the room at this end of the stairs that lead to him. */
  stairs: z.nullable(z.object({ spot, level: z.enum(['above', 'below']) })),
  news: z.string(),
  round: z.string(),
});

/** What a command would come to. Guards are given by their numbers. */
const preview = z.object({
  risk: z.enum(RISKS),
  text: z.string(),
  places: z.array(z.tuple([z.int(), spot])),
  drawn: z.array(z.tuple([z.int(), z.array(z.string())])),
  earshot: z.array(spot),
});

const move = z.object({
  kind: z.enum(MOVE_KINDS),
  /** As it would be typed, which is also how the plan asks for it. */
  command: z.string(),
  direction: z.nullable(z.enum(DIRECTIONS)),
  to: z.nullable(spot),
  /** The name of what is thrown. */
  missile: z.nullable(z.string()),
  preview,
});

/** The pieces, and the moves that can be made with the thief's. */
const board = z.object({
  thief: spot,
  isHidden: z.boolean(),
  /** Whether the world has any guards, known or not. */
  isGuarded: z.boolean(),
  /** Counts the turns, so that a plan can tell a new one from a second look at the last. */
  turn: z.int(),
  guards: z.array(guard),
  moves: z.array(move),
});

/** Anything else that a button can do. `command` is as for a move. */
const deed = z.object({
  command: z.string(),
  label: z.string(),
  /** The type of its action, for its icon. */
  type: z.string(),
  group: z.enum(['room', 'pack', 'always']),
  preview: z.nullable(preview),
});

/** What lets a game be played from its plan. */
const play = z.object({
  deeds: z.array(deed),
  /** The game's last reply. */
  reply: z.array(z.object({ tone: z.enum(TONES), text: z.string() })),
  /** A puzzle is waiting for its answer. */
  wantsAnswer: z.boolean(),
});

/** All that a plan is told. It holds no game, and nothing that the thief has yet to learn. */
export const chartSchema = z.object({
  world: z.string(),
  title: z.string(),
  floors: z.array(floor),
  board,
  /** Null for a plan that is only to be looked at. */
  play: z.nullable(play),
  /** More rooms are on their way, so it is not to be drawn yet. */
  isPartial: z.boolean(),
});

/** What a plan asks of the game: a move or a deed by its command, a walk to a far room, or a puzzle's answer. */
export const orderSchema = z.object({ type: z.enum(['command', 'walk', 'answer']), text: text(2000) });

export type ChartDoor = z.infer<typeof door>;
export type ChartRoom = z.infer<typeof room>;
export type ChartRound = z.infer<typeof round>;
export type ChartFloor = z.infer<typeof floor>;
export type Spot = z.infer<typeof spot>;
export type ChartGuard = z.infer<typeof guard>;
export type Preview = z.infer<typeof preview>;
export type ChartMove = z.infer<typeof move>;
export type Board = z.infer<typeof board>;
export type Deed = z.infer<typeof deed>;
export type Play = z.infer<typeof play>;
export type Chart = z.infer<typeof chartSchema>;
export type Order = z.infer<typeof orderSchema>;
