import * as z from 'zod/mini';
import { count } from '../../../../core/schemas';
import { heroClass } from '../../common/rules/seats';
import { ACTS, MONSTER_IDS } from './content/monsters';
import { BOAST_IDS, PRIZE_IDS } from './content/rivalry';
import { SKILL_IDS } from './content/skills';
import { TALE_IDS } from './content/tales';

/** The numbers that last only for a fight. */
export const CONDITIONS = ['block', 'bleeding', 'mark', 'opening', 'weakness', 'might', 'dodge', 'loot'] as const;
export type Condition = (typeof CONDITIONS)[number];

// biome-ignore format: a list.
const stat = z.enum([
  'health', 'mostHealth', 'energy', 'mostEnergy', 'special', 'mostSpecial', 'healthPotions', 'energyPotions',
  'glory', 'power', ...CONDITIONS,
]);

// biome-ignore format: a list.
const cause = z.enum([
  'cost', 'hit', 'bleeding', 'thorns', 'spores', 'cold', 'lapse', 'frenzy', 'breather',
  'felling', 'loot', 'rescue', 'pact', 'fall', 'boast',
]);

const regard = z.enum(['rescue', 'help', 'gift', 'theft', 'neglect', 'shove', 'ambush', 'tale', 'peril']);
const action = z.enum([
  ...(['attack', 'guard', 'set-up', 'heal', 'pick-up-arrows', 'rest', 'health-potion', 'energy-potion'] as const),
  ...SKILL_IDS,
]);

/** A hero's class, or a monster's ID. */
const fighter = z.string();

/** What the rules report. Previews, the log, the figures' acting and the companions' lines are all made from these. */
export const happening = z.discriminatedUnion('type', [
  z.object({ type: z.literal('did'), who: heroClass, action, target: z.nullable(fighter) }),
  z.object({ type: z.literal('moved'), who: fighter, act: z.enum(ACTS), target: z.nullable(fighter) }),
  z.object({ type: z.literal('idled'), who: fighter, why: z.enum(['stopped', 'no-target', 'no-room', 'no-use']) }),
  z.object({
    type: z.literal('rolled'),
    who: heroClass,
    target: fighter,
    roll: count,
    band: z.enum(['miss', 'scratch', 'graze', 'torso', 'head']),
    doubled: z.boolean(),
  }),
  z.object({ type: z.literal('struck'), who: fighter, target: fighter, damage: count }),
  z.object({ type: z.literal('changed'), who: fighter, stat, by: z.int(), why: z.nullable(cause) }),
  z.object({ type: z.literal('trusted'), who: heroClass, toward: heroClass, by: z.int(), why: regard }),
  z.object({ type: z.literal('turned'), who: fighter, target: heroClass }),
  z.object({ type: z.enum(['neglected', 'fell-short', 'allied']), who: heroClass, target: heroClass }),
  z.object({ type: z.literal('fell'), who: fighter, by: z.nullable(fighter) }),
  z.object({ type: z.enum(['stopped', 'summoned', 'fled', 'rose']), who: fighter }),
  z.object({ type: z.literal('took'), who: heroClass, prize: z.enum(PRIZE_IDS) }),
  z.object({ type: z.enum(['boasted', 'kept', 'broke']), who: heroClass, boast: z.enum(BOAST_IDS) }),
  z.object({ type: z.enum(['learnt', 'forgot']), who: heroClass, skill: z.enum(SKILL_IDS) }),
  z.object({ type: z.literal('chose'), who: heroClass, tale: z.enum(TALE_IDS), choice: count }),
  z.object({ type: z.enum(['slept', 'kept-quiet', 'quiet-way', 'perilous-way', 'drew', 'won']), who: heroClass }),
  z.object({ type: z.literal('met'), pack: z.array(z.enum(MONSTER_IDS)) }),
  z.object({ type: z.enum(['cleared', 'camped']) }),
]);

export type Happening = z.infer<typeof happening>;
export type HappeningOf<Type extends Happening['type']> = Happening & { type: Type };
export type Stat = z.infer<typeof stat>;
export type Cause = z.infer<typeof cause>;
export type Regard = z.infer<typeof regard>;
export type Action = z.infer<typeof action>;
