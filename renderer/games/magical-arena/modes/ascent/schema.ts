import * as z from 'zod/mini';
import { count, whole } from '../../../../core/schemas';
import { CHAMPION_IDS } from '../../common/content/champions';
import { STATS } from '../../common/rules/player';
import { FIGHTER_IDS } from './content/fighters';
import { RELIC_IDS } from './content/relics';
import { FLOORS, RANKS } from './content/tower';
import { TOOLS } from './rules/traits';

const face = whole(1, 6);
const faceOrNone = whole(0, 6);
const champion = z.enum(CHAMPION_IDS);
const relics = z.array(z.enum(RELIC_IDS));
const rank = whole(0, RANKS.length - 1);

const table = z.object({
  hand: z.array(face).check(z.minLength(2)),
  attackDie: face,
  defenceDie: face,
  /** Set aside for the next hand. */
  kept: faceOrNone,
});

/** Stats are stored as what has been lost and gained, so that the builds beneath can be tuned. */
const side = z.object({ wounds: count, strength: z.int(), attack: z.int() });
/** The dice thrown, and how far over their average they came in all, in sixths of a pip. */
const luck = z.object({ dice: count, sixthsOver: z.int() });

const clash = z.object({
  round: whole(1),
  table,
  sides: z.object({ a: side, b: side }),
  luck: z.object({ a: luck, b: luck }),
  /** Below 0 when more rerolls have been earned than used. */
  spent: z.partialRecord(z.enum(TOOLS), z.int()),
  isHandled: z.boolean(),
  lastStrike: faceOrNone,
  poison: count,
});

const way = z.object({ stop: z.enum(['rest', 'forge', 'crown']), champion });
const foe = z.object({ champion, isCrowned: z.boolean() });

const stage = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('ways'), ways: z.array(way) }),
  z.object({ kind: z.literal('forge'), foe }),
  z.object({ kind: z.literal('fight'), foe, clash, movesMade: count }),
  z.object({ kind: z.literal('spoils'), foe, clash, offers: relics }),
  z.object({ kind: z.enum(['won', 'lost']), foe, clash }),
]);

const start = z.object({ seed: count, fighter: z.enum(FIGHTER_IDS), rank });

const run = z.extend(start, {
  /** From 0. */
  floor: whole(0, FLOORS.length - 1),
  /** As the last fight or rest left them. */
  wounds: count,
  forged: z.array(z.enum(STATS)),
  relics,
  beaten: z.array(champion),
  rounds: count,
  stage,
});

const move = z.union([
  z.object({ type: z.literal('place'), strike: count, guard: count, dealt: count, taken: count }),
  z.object({ type: z.enum(TOOLS), die: count }),
]);

/** The choice of a fight that has cost most so far, in health by the planner's estimate. */
const slip = z.object({ round: count, table, made: move, better: move, cost: z.number() });

export const climb = z.object({ run, slip: z.nullable(slip) });

/** History outlives content, so it may name fighters, champions, relics and ranks that the game no longer has. */
const summary = z.object({
  seed: count,
  fighter: z.string(),
  rank: count,
  fightsWon: count,
  lostTo: z.nullable(z.string()),
  rounds: count,
  relics: z.array(z.string()),
});

export const ascent = z.object({
  climb: z.nullable(climb),
  /** The latest runs, newest first. */
  summaries: z.array(summary),
  runs: count,
  wins: count,
  /** How many ranks have been won, which is also the highest that is open. */
  ranksWon: count,
  /** Who has reached the top, however long ago. */
  victors: z.array(z.string()),
  /** The gate's form as it was left. */
  form: z.object({ fighter: z.enum(FIGHTER_IDS), rank, seed: z.string() }),
});

export const dailyResult = z.object({ fightsWon: count, rounds: count });

export type Table = z.infer<typeof table>;
export type FightSnapshot = z.infer<typeof clash>;
export type Way = z.infer<typeof way>;
export type Foe = z.infer<typeof foe>;
export type Start = z.infer<typeof start>;
export type Run = z.infer<typeof run>;
export type Slip = z.infer<typeof slip>;
export type Climb = z.infer<typeof climb>;
export type Summary = z.infer<typeof summary>;
export type DailyResult = z.infer<typeof dailyResult>;
export type AscentProgress = z.infer<typeof ascent>;

export const NO_CLIMBS: AscentProgress = {
  climb: null,
  summaries: [],
  runs: 0,
  wins: 0,
  ranksWon: 0,
  victors: [],
  form: { fighter: 'challenger', rank: 0, seed: '' },
};
