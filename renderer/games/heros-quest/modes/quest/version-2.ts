import * as z from 'zod/mini';
import { count, whole } from '../../../../core/schemas';
import { heroClass, seats } from '../../common/rules/seats';

// The Quest as version 2 of the file stored it. It is released, so nothing here may change.

// biome-ignore format: a list.
const kind = z.enum([
  'wolf', 'goblin', 'boar', 'briar-king', 'toad', 'wisp', 'drowned-knight', 'fen-hag', 'imp', 'ogre', 'ash-priest', 'cinder-wyrm',
]);
// biome-ignore format: a list.
const skills = z.array(z.enum([
  'volley', 'double-shot', 'pinning-shot', 'barbed-arrow', 'hunters-mark', 'deep-quiver', 'keen-eye', 'broadheads', 'scavenger',
  'firestorm', 'parley', 'healing-rain', 'second-dawn', 'siphon', 'warm-hands', 'white-fire', 'deep-well', 'pact',
  'cleave', 'roar', 'execute', 'reckless-swing', 'second-wind', 'thick-hide', 'heavy-axe', 'short-temper', 'grudge',
]));
const act = z.enum(['attack', 'sweep', 'explode', 'steal', 'drain', 'wind-up', 'shield', 'mend', 'rally', 'summon']);
const tale = z.enum(['spring', 'bridge', 'bard', 'chest', 'stone', 'watch']);
const difficulty = z.enum(['gentle', 'fair', 'grim']);

const level = z.object({ value: count, most: count });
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

const monster = z.object({
  id: z.string(),
  kind,
  health: level,
  block: count,
  beat: count,
  intent: z.nullable(z.object({ act, power: count, target: z.nullable(heroClass) })),
  might: count,
  bleeding: count,
  mark: count,
  loot: count,
});

const skirmish = z.object({
  monsters: z.array(monster),
  round: whole(1),
  waiting: z.array(z.string()),
  blocks: z.record(heroClass, count),
  claimed: z.array(z.string()),
});

const stage = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['encounter', 'lost']), skirmish }),
  z.object({ kind: z.literal('camp'), waiting: z.array(heroClass), offers: z.record(heroClass, skills) }),
  z.object({ kind: z.literal('fork'), quiet: z.array(kind), perilous: z.array(kind) }),
  z.object({ kind: z.literal('tale'), tale }),
  z.object({ kind: z.literal('summit') }),
  z.object({ kind: z.literal('finale'), turn: heroClass, round: whole(1), winner: z.nullable(heroClass) }),
]);

const start = z.object({ seats, difficulty, seed: count });

export const journeyV2 = z.extend(start, {
  leg: whole(0, 9),
  movesMade: count,
  party: z.record(heroClass, z.object({ hero, skills, renown })),
  stage,
});

const summary = z.extend(start, {
  difficulty: z.string(),
  legsWon: count,
  victor: z.nullable(heroClass),
  heroes: z.record(heroClass, z.object({ name: z.string(), skills: z.array(z.string()), renown })),
});

export const journeysV2 = z.object({
  current: z.nullable(journeyV2),
  summaries: z.array(summary),
  played: count,
  won: count,
  difficulty,
});

export type MonsterV2 = z.infer<typeof monster>;
export type JourneyV2 = z.infer<typeof journeyV2>;
export type JourneysV2 = z.infer<typeof journeysV2>;

export const NO_JOURNEYS_V2: JourneysV2 = { current: null, summaries: [], played: 0, won: 0, difficulty: 'fair' };
