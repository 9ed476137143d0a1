import { at } from '../../../../../core/lists';
import { STATS } from '../../../common/rules/player';
import type { Terms } from '../content/events';
import { EVENTS } from '../content/events';
import type { RelicId } from '../content/relics';
import { RELICS } from '../content/relics';
import { PRICES, SALVE } from '../content/tower';
import type { Run, Ware } from '../schema';
import type { Climber } from './climber';
import { buildOf, healingOf, healthOf, withGains } from './climber';
import { isCuttable, isOfUse } from './hoard';
export type EventStage = Extract<Run['stage'], { kind: 'event' }>;

export const withRelic = <Who extends Climber>(climber: Who, relic: RelicId): Who => ({
  ...climber,
  relics: [...climber.relics, relic],
});

export function priceOf(ware: Ware): number {
  if (ware.kind !== 'relic') return PRICES[ware.kind];
  return RELICS[ware.relic].isRare ? PRICES.rare : PRICES.common;
}

export function canBuy(climber: Climber, ware: Ware): boolean {
  if (climber.gold < priceOf(ware)) return false;
  if (ware.kind === 'salve') return climber.wounds > 0;
  return ware.kind === 'relic' ? isOfUse(climber, ware.relic) : isCuttable(climber, ware.cut);
}

export function afterBuying<Who extends Climber>(climber: Who, ware: Ware): Who {
  const paid = { ...climber, gold: climber.gold - priceOf(ware) };
  if (ware.kind === 'salve') return { ...paid, wounds: paid.wounds - healingOf(paid, SALVE) };
  return ware.kind === 'relic' ? withRelic(paid, ware.relic) : { ...paid, cuts: [...paid.cuts, ware.cut] };
}

export const termsOf = ({ event }: EventStage, choice: number): Terms => at(EVENTS[event].choices, choice)[1];

export function afterTerms<Who extends Climber>(climber: Who, stage: EventStage, choice: number): Who {
  const terms = termsOf(stage, choice);
  const gift = terms.relic && stage.relics[terms.relic];
  return {
    ...withGains(climber, terms),
    wounds: Math.max(0, climber.wounds - (terms.healing ?? 0)),
    gold: climber.gold + (terms.gold ?? 0),
    relics: [...climber.relics.slice(0, terms.losesRelic ? -1 : undefined), ...(gift ? [gift] : [])],
  };
}

/** A bargain can be struck only by one who can pay for it in full, and live. */
export function canChoose(climber: Climber, stage: EventStage, choice: number): boolean {
  const [terms, after] = [termsOf(stage, choice), afterTerms(climber, stage, choice)];
  if ((terms.losesRelic && climber.relics.length === 0) || (terms.relic && !stage.relics[terms.relic])) return false;
  return (
    after.gold >= 0 && healthOf(after) > 0 && STATS.every((stat) => buildOf(climber)[stat] + (terms[stat] ?? 0) >= 1)
  );
}
