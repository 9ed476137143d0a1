import * as z from 'zod/mini';
import { count, whole } from '../../../../core/schemas';
import { heroClass, seats } from '../../common/rules/seats';
import { DIFFICULTY_NAMES, LEGS } from './content/lands';
import { ACTS, MONSTER_IDS } from './content/monsters';
import { BOAST_IDS, MOST_TRUST, PRIZE_IDS } from './content/rivalry';
import { SKILL_IDS } from './content/skills';
import { TALE_IDS } from './content/tales';
import { CONDITIONS, happening } from './happenings';

const level = z.object({ value: count, most: count });
const kind = z.enum(MONSTER_IDS);
const skills = z.array(z.enum(SKILL_IDS));
const boast = z.enum(BOAST_IDS);
const difficulty = z.enum(DIFFICULTY_NAMES);
const nobodyOrHero = z.nullable(heroClass);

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
/** `trust` is this hero's in each of the others. */
const member = z.object({ hero, skills, renown, trust: z.record(heroClass, whole(-MOST_TRUST, MOST_TRUST)) });

const fighter = z.object({
  conditions: z.record(z.enum(CONDITIONS), count),
  /** Who made its opening, and so cannot use it. */
  openedBy: nobodyOrHero,
});

/** What a hero has in a fight, and not after it. */
const footing = z.extend(fighter, {
  boast: z.nullable(boast),
  /** What boasts are judged by. */
  tally: z.object({ dealt: count, lost: count, spared: count, fellings: count, hardest: count }),
  /** Who has seen this hero about to fall in this round, and done nothing. */
  neglectedBy: z.array(heroClass),
});

/** Its target is a hero's class, a monster's ID, or null for everybody or nobody. */
const intent = z.object({ act: z.enum(ACTS), power: count, target: z.nullable(z.string()) });

const monster = z.extend(fighter, {
  /** Its kind, and a number that tells it from the others in this fight. */
  id: z.string(),
  kind,
  health: level,
  /** How far through its pattern it is. */
  beat: count,
  /** Null once it has moved, or been stopped. */
  intent: z.nullable(intent),
  harmBy: z.record(heroClass, count),
  harmThisRound: count,
  hasRisen: z.boolean(),
  hasFled: z.boolean(),
});

/** The last fight has no monsters. */
const fight = z.object({
  footings: z.record(heroClass, footing),
  monsters: z.array(monster),
  round: whole(1),
  /** Who has yet to move this round, the next first: heroes by class, and monsters by ID. */
  waiting: z.array(z.string()),
  /** The glory and trust that come once in a fight, and have come. */
  granted: z.array(z.string()),
  prize: z.nullable(z.object({ id: z.enum(PRIZE_IDS), bearer: z.string(), taker: nobodyOrHero })),
});

/** A tale, and the hero whose choice it is. */
const telling = z.object({ tale: z.enum(TALE_IDS), chooser: heroClass });

const stage = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('boasts'), fight, waiting: z.array(heroClass), offers: z.array(boast) }),
  z.object({ kind: z.enum(['encounter', 'lost', 'finale']), fight }),
  z.object({ kind: z.literal('camp'), waiting: z.array(heroClass), offers: z.record(heroClass, skills) }),
  z.object({ kind: z.literal('fork'), quiet: z.array(kind), perilous: z.array(kind) }),
  z.extend(telling, { kind: z.literal('tale') }),
  /** The monsters are beaten, and the heroes have not yet turned on each other. */
  z.object({ kind: z.literal('summit') }),
]);

/** Something that the ending may tell, with the fight at which it happened and the monster that it was about. */
const memory = z.object({ leg: count, foe: z.nullable(kind), happening });

const start = z.object({ seats, difficulty, seed: count });

export const journey = z.extend(start, {
  /** Several seats are people's, and one player has them all. */
  isSolo: z.boolean(),
  /** The fight that is being fought or approached, from 0. After the last monsters, it is their number. */
  leg: whole(0, LEGS),
  movesMade: count,
  party: z.record(heroClass, member),
  stage,
  /** Tales that will come back, each from a leg on. */
  sequels: z.array(z.extend(telling, { fromLeg: count })),
  memories: z.array(memory),
  /** What came of each of the latest moves, oldest first. */
  log: z.array(z.array(happening)),
});

/** History outlives content, so it may name skills, monsters and difficulties that the game no longer has. */
const summary = z.extend(start, {
  difficulty: z.string(),
  legsWon: count,
  /** Null for a party that fell, or gave up. */
  victor: nobodyOrHero,
  /** The kind of monster that felled the last of the party. */
  slayer: z.nullable(z.string()),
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
  isSolo: z.boolean(),
});

/** `glory` is the whole party's. */
export const dailyResult = z.object({ isWon: z.boolean(), rounds: count, glory: count });

export type Renown = z.infer<typeof renown>;
export type Member = z.infer<typeof member>;
export type Footing = z.infer<typeof footing>;
export type Conditions = Footing['conditions'];
export type Intent = z.infer<typeof intent>;
export type MonsterSnapshot = z.infer<typeof monster>;
export type FightSnapshot = z.infer<typeof fight>;
export type Memory = z.infer<typeof memory>;
export type Start = z.infer<typeof start> & { isSolo?: boolean };
export type Journey = z.infer<typeof journey>;
/** A journey as it is seen. The seed would foretell the dice. */
export type Seen = Omit<Journey, 'seed'>;
export type Party = Journey['party'];
export type Summary = z.infer<typeof summary>;
export type DailyResult = z.infer<typeof dailyResult>;
export type Journeys = z.infer<typeof journeys>;

// biome-ignore format: a list.
export const NO_CONDITIONS: Conditions = {
  block: 0, bleeding: 0, mark: 0, opening: 0, weakness: 0, might: 0, dodge: 0, loot: 0,
};

export const FRESH_FOOTING: Footing = {
  conditions: NO_CONDITIONS,
  openedBy: null,
  boast: null,
  tally: { dealt: 0, lost: 0, spared: 0, fellings: 0, hardest: 0 },
  neglectedBy: [],
};
