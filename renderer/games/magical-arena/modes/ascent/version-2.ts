import * as z from 'zod/mini';
import { count, whole } from '../../../../core/schemas';
import type { Build } from '../../common/rules/player';
import { STATS } from '../../common/rules/player';
import { FOE_IDS } from './content/champions';
import { FIGHTER_IDS } from './content/fighters';
import { RELIC_IDS } from './content/relics';
import { FORGINGS, PURSE } from './content/tower';
import { TOOLS } from './rules/traits';
import type { Climb, Run } from './schema';

// A climb as version 2 stored it, when a round was two dice. This schema is released, and never changes.

const champion = z.enum(FOE_IDS);
const relics = z.array(z.enum(RELIC_IDS));
const side = z.object({ wounds: count, strength: z.int(), attack: z.int() });
const luck = z.object({ dice: count, sixthsOver: z.int() });

/** Without the dice on the table, which the new rules roll again. */
const clash = z.object({
  round: whole(1),
  table: z.object({ kept: whole(0, 6) }),
  sides: z.object({ a: side, b: side }),
  luck: z.object({ a: luck, b: luck }),
  spent: z.partialRecord(z.enum(TOOLS), z.int()),
  lastStrike: whole(0, 6),
  poison: count,
});

const foe = z.object({ champion, isCrowned: z.boolean() });

const stage = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('ways'),
    ways: z.array(z.object({ stop: z.enum(['rest', 'forge', 'crown']), champion })),
  }),
  z.object({ kind: z.literal('forge'), foe }),
  z.object({ kind: z.literal('fight'), foe, clash, movesMade: count }),
  z.object({ kind: z.literal('spoils'), foe, clash, offers: relics }),
  z.object({ kind: z.enum(['won', 'lost']), foe, clash }),
]);

export const climbV2 = z.object({
  run: z.object({
    seed: count,
    fighter: z.enum(FIGHTER_IDS),
    rank: whole(0, 5),
    floor: whole(0, 9),
    wounds: count,
    forged: z.array(z.enum(STATS)),
    relics,
    beaten: z.array(champion),
    rounds: count,
    stage,
  }),
});

function stageFrom(old: z.infer<typeof stage>): Run['stage'] {
  if (!('clash' in old)) return old;
  const { kept } = old.clash.table;
  // The champion's health and fury are reckoned anew, so its wounds stand but its exchanges are counted from the start.
  const fight = {
    ...old.clash,
    round: 1,
    table: { hand: [], exchanges: [], kept: kept > 0 ? [kept] : [] },
    edge: 0,
    brace: 0,
  };
  if (old.kind === 'fight') return { kind: 'fight', foe: old.foe, fight, movesMade: old.movesMade };
  const fought = { foe: old.foe, fight: { ...fight, round: old.clash.round } };
  return old.kind === 'spoils'
    ? { kind: 'spoils', ...fought, offers: old.offers, hasMore: false }
    : { kind: old.kind, ...fought };
}

/** It keeps its floor, wounds and relics. Its forgings count as today's do, and it is paid for the champions behind it. */
export function climbFromV2({ run: { forged, stage: old, ...run } }: z.infer<typeof climbV2>): Climb {
  const gainOf = (stat: keyof Build): number => FORGINGS[stat] * forged.filter((each) => each === stat).length;
  return {
    run: {
      ...run,
      locked: [],
      boss: 'dragon-knight',
      gains: { health: gainOf('health'), strength: gainOf('strength'), attack: gainOf('attack') },
      cuts: [],
      gold: PURSE * run.beaten.length,
      stage: stageFrom(old),
    },
    slip: null,
  };
}
