import * as z from 'zod/mini';
import { count, whole } from '../../../../core/schemas';
import { heroClass, seats } from '../../common/rules/seats';
import { DIFFICULTY_NAMES, LEGS } from './content/lands';
import { ACTS, MONSTER_IDS } from './content/monsters';
import { SKILL_IDS } from './content/skills';
import { TALE_IDS } from './content/tales';

const level = z.object({ value: count, most: count });
const kind = z.enum(MONSTER_IDS);
const skills = z.array(z.enum(SKILL_IDS));
const difficulty = z.enum(DIFFICULTY_NAMES);

const hero = z.object({
  name: z.string(),
  health: level,
  energy: level,
  healthPotions: count,
  energyPotions: count,
  special: level,
  allied: z.boolean(),
});
const renown = z.object({ glory: count, fellings: count, rescues: count });
const member = z.object({ hero, skills, renown });

const intent = z.object({ act: z.enum(ACTS), power: count, target: z.nullable(heroClass) });

const monster = z.object({
  /** Its kind, and a number that tells it from the others in this fight. */
  id: z.string(),
  kind,
  health: level,
  block: count,
  /** How far through its pattern it is. */
  beat: count,
  /** Null once it has moved, or been stopped. */
  intent: z.nullable(intent),
  might: count,
  bleeding: count,
  mark: count,
  /** Stolen glory, which goes to whoever fells it. */
  loot: count,
});

const skirmish = z.object({
  monsters: z.array(monster),
  round: whole(1),
  /** Who has yet to move this round, the next first: heroes by class, and monsters by ID. */
  waiting: z.array(z.string()),
  blocks: z.record(heroClass, count),
  /** The glory that comes once in a fight, and has come. */
  claimed: z.array(z.string()),
});

const stage = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['encounter', 'lost']), skirmish }),
  z.object({ kind: z.literal('camp'), waiting: z.array(heroClass), offers: z.record(heroClass, skills) }),
  z.object({ kind: z.literal('fork'), quiet: z.array(kind), perilous: z.array(kind) }),
  z.object({ kind: z.literal('tale'), tale: z.enum(TALE_IDS) }),
  /** The monsters are beaten, and the heroes have not yet turned on each other. */
  z.object({ kind: z.literal('summit') }),
  z.object({ kind: z.literal('finale'), turn: heroClass, round: whole(1), winner: z.nullable(heroClass) }),
]);

const start = z.object({ seats, difficulty, seed: count });

export const journey = z.extend(start, {
  /** The encounter that is being fought or approached, from 0. After the last, it is their number. */
  leg: whole(0, LEGS),
  movesMade: count,
  party: z.record(heroClass, member),
  stage,
});

/** History outlives content, so it may name skills and difficulties that the game no longer has. */
const summary = z.extend(start, {
  difficulty: z.string(),
  legsWon: count,
  /** Null for a party that fell, or gave up. */
  victor: z.nullable(heroClass),
  heroes: z.record(heroClass, z.object({ name: z.string(), skills: z.array(z.string()), renown })),
});

export const journeys = z.object({
  current: z.nullable(journey),
  /** The latest, newest first. */
  summaries: z.array(summary),
  /** Of those that a person played in, and those that a person won. */
  played: count,
  won: count,
  /** As the set-up screen was left. */
  difficulty,
});

/** `glory` is the whole party's. */
export const dailyResult = z.object({ isWon: z.boolean(), rounds: count, glory: count });

export type Renown = z.infer<typeof renown>;
export type Member = z.infer<typeof member>;
export type Intent = z.infer<typeof intent>;
export type MonsterSnapshot = z.infer<typeof monster>;
export type MonsterFightSnapshot = z.infer<typeof skirmish>;
export type Start = z.infer<typeof start>;
export type Journey = z.infer<typeof journey>;
export type Party = Journey['party'];
export type Summary = z.infer<typeof summary>;
export type DailyResult = z.infer<typeof dailyResult>;
export type Journeys = z.infer<typeof journeys>;

export const NO_JOURNEYS: Journeys = { current: null, summaries: [], played: 0, won: 0, difficulty: 'fair' };
