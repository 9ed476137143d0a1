import * as z from 'zod/mini';
import { count, whole } from '../../../../core/schemas';
import { FOE_IDS } from './content/champions';
import { EVENT_IDS } from './content/events';
import { FIGHTER_IDS } from './content/fighters';
import { RELIC_IDS } from './content/relics';
import { EXCHANGES_IN_A_HAND, FLOORS, RANKS } from './content/tower';
import { TWIST_IDS } from './content/twists';
import { TOOLS } from './rules/traits';

const face = whole(1, 6);
const champion = z.enum(FOE_IDS);
const relic = z.enum(RELIC_IDS);
const rank = whole(0, RANKS.length - 1);

/** What the champion shows of one exchange. */
const shown = z.object({ attackDie: face, defenceDie: face, twist: z.nullable(z.enum(TWIST_IDS)) });

const table = z.object({
  /** The dice not yet spent. `die` is which of the climber's it is; one past those is a plain die, kept from the last hand. */
  hand: z.array(z.object({ die: count, face })),
  /** Those of this hand that are still to come, the next first. With none, a hand is yet to be rolled. */
  exchanges: z.array(shown).check(z.maxLength(EXCHANGES_IN_A_HAND)),
  /** The faces put by for the next hand. */
  kept: z.array(face),
});

/** Stats are stored as what has been lost and gained, so that the builds beneath can be tuned. */
const side = z.object({ wounds: count, strength: z.int(), attack: z.int() });
/** The dice thrown, and how far over their average they came in all, in sixths of a pip. */
const luck = z.object({ dice: count, sixthsOver: z.int() });

const fight = z.object({
  round: whole(1),
  table: table.check(z.refine(({ hand, exchanges }) => hand.length >= 2 * exchanges.length)),
  sides: z.object({ a: side, b: side }),
  luck: z.object({ a: luck, b: luck }),
  /** Below 0 when more rerolls have been earned than used. */
  spent: z.partialRecord(z.enum(TOOLS), z.int()),
  lastStrike: whole(0, 6),
  edge: z.int(),
  brace: z.int(),
  poison: count,
});

const way = z.object({ stop: z.enum(['rest', 'forge', 'crown', 'shop', 'event']), champion });
const foe = z.object({ champion, isCrowned: z.boolean() });
/** So many faces that show `from` are to show `to`, among the `dice` that the climber had at the time. */
const cut = z.object({ from: face, to: face, faces: whole(1), dice: whole(1) });
const ware = z.union([
  z.object({ kind: z.literal('relic'), relic }),
  z.object({ kind: z.literal('recut'), cut }),
  z.object({ kind: z.literal('salve') }),
]);

const stage = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('ways'), ways: z.array(way) }),
  z.object({ kind: z.literal('forge'), foe }),
  z.object({ kind: z.literal('recut'), foe, cuts: z.array(cut) }),
  z.object({ kind: z.literal('shop'), foe, wares: z.array(ware) }),
  z.object({
    kind: z.literal('event'),
    foe,
    event: z.enum(EVENT_IDS),
    relics: z.object({ common: z.nullable(relic), rare: z.nullable(relic) }),
  }),
  z.object({ kind: z.literal('fight'), foe, fight, movesMade: count }),
  /** A crowned champion's rare relics are offered first, and then there are more. */
  z.object({ kind: z.literal('spoils'), foe, fight, offers: z.array(relic), hasMore: z.boolean() }),
  z.object({ kind: z.enum(['won', 'lost']), foe, fight }),
]);

const start = z.object({
  seed: count,
  fighter: z.enum(FIGHTER_IDS),
  rank,
  /** The relics that the player had not yet unlocked. */
  locked: z.array(z.string()),
});

const run = z.extend(start, {
  /** From 0. */
  floor: whole(0, FLOORS.length - 1),
  boss: champion,
  /** As the last fight or rest left them. */
  wounds: count,
  gains: z.object({ health: z.int(), strength: z.int(), attack: z.int() }),
  cuts: z.array(cut),
  gold: count,
  relics: z.array(relic),
  beaten: z.array(champion),
  rounds: count,
  stage,
});

/** One exchange as it went, or would have gone. Wounds are no more than the health that there was to lose. */
const step = z.object({ strike: face, guard: face, dealt: count, taken: count });
/** One way to spend a hand. */
const line = z.object({ steps: z.array(step), winner: z.nullable(z.enum(['a', 'b'])) });
/** A hand, from exchange `round` on, whose dice could plainly have done better. */
const misplay = z.object({ round: count, exchanges: z.array(shown), made: line, better: line, cost: z.number() });
/** The plainest misplay of a fight so far, and what all its placings have cost, in health by the planner's estimate. */
const slip = z.object({ worst: z.nullable(misplay), costOfAll: z.number() });

/** A review that cannot be read is not worth losing the climb for. */
export const climb = z.object({ run, slip: z.catch(z.nullable(slip), null) });

/** History outlives content, so it may name fighters, champions, relics and ranks that the game no longer has. */
const summary = z.object({
  seed: count,
  fighter: z.string(),
  rank: count,
  fightsWon: count,
  lostTo: z.nullable(z.string()),
  rounds: count,
  relics: z.array(z.string()),
  /** For a daily climb. */
  day: z.optional(z.int()),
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
export type Shown = z.infer<typeof shown>;
export type Cut = z.infer<typeof cut>;
export type Ware = z.infer<typeof ware>;
export type FightSnapshot = z.infer<typeof fight>;
export type Way = z.infer<typeof way>;
export type Foe = z.infer<typeof foe>;
export type Start = z.infer<typeof start>;
export type Run = z.infer<typeof run>;
export type Line = z.infer<typeof line>;
export type Misplay = z.infer<typeof misplay>;
export type Slip = z.infer<typeof slip>;
export type Climb = z.infer<typeof climb>;
export type Summary = z.infer<typeof summary>;
export type DailyResult = z.infer<typeof dailyResult>;
export type AscentProgress = z.infer<typeof ascent>;
