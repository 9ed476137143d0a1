import * as z from 'zod/mini';
import { DIRECTIONS } from '../world/model';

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
  /** Null until it has been visited. */
  name: z.nullable(z.string()),
  checkpoint: z.boolean(),
  canHide: z.boolean(),
  isDark: z.boolean(),
  /** The first few things in it, and how many more there are. */
  contents: z.array(z.string()),
  unlisted: z.int(),
  doors: z.array(door),
});

/** What the thief knows of one guard, on one floor. */
const guard = z.object({
  name: z.string(),
  /** His place among the world's guards, which gives him a letter and a colour. */
  number: z.int(),
  /** The known rooms of his round, with the turns of it that he spends in each, counted from 1. */
  stops: z.array(z.object({ ...place, beats: z.array(z.int()) })),
  legs: z.array(z.tuple([z.object(place), z.object(place)])),
  lastKnown: z.nullable(z.object({ ...place, how: z.enum(['seen', 'heard']), turnsAgo: z.int() })),
});

const floor = z.object({ id: z.string(), name: z.string(), rooms: z.array(room), guards: z.array(guard) });

/** All that a map window is told. It holds no game, and nothing that the player has yet to see. */
export const chartSchema = z.object({
  world: z.string(),
  title: z.string(),
  here: z.object({ room: z.string(), floor: z.string() }),
  floors: z.array(floor),
  /** More rooms are on their way, so it is not to be drawn yet. */
  isPartial: z.boolean(),
});

export type ChartDoor = z.infer<typeof door>;
export type ChartRoom = z.infer<typeof room>;
export type ChartGuard = z.infer<typeof guard>;
export type ChartFloor = z.infer<typeof floor>;
export type Chart = z.infer<typeof chartSchema>;
