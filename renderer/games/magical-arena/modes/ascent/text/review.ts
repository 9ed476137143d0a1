import { at } from '../../../../../core/lists';
import { type Cause, kindnessOf } from '../bots/review';
import { buildOf, type Climber, healthOf } from '../rules/climber';
import type { FightSnapshot, Slip } from '../schema';

export function slipText(slip: Slip | null): string {
  if (!slip) return 'No placing of yours cost much.';
  const { round, made, better, cost } = slip;
  return `In exchange ${round}, strike ${better.strike} and guard ${better.guard} beat your ${made.strike} and ${made.guard}, by about ${Math.round(cost)} health.`;
}

function pipsText({ sixthsOver }: FightSnapshot['luck']['a']): string {
  const [whole, sixths] = [Math.floor(Math.abs(sixthsOver) / 6), Math.abs(sixthsOver) % 6];
  const pips = `${whole > 0 ? whole : ''}${at(['', '⅙', '⅓', '½', '⅔', '⅚'], sixths)} ${Math.abs(sixthsOver) > 6 ? 'pips' : 'pip'}`;
  return sixthsOver === 0 ? 'just the average' : `${pips} ${sixthsOver > 0 ? 'above' : 'below'} average`;
}

export function luckText(luck: FightSnapshot['luck']): string {
  return `The dice were ${kindnessOf(luck)}. In all, you rolled ${pipsText(luck.a)}, and the champion ${pipsText(luck.b)}.`;
}

export function causeText({ kind, usualLoss }: Cause, climber: Climber): string {
  const usual = `Well played, this fight costs your build about ${Math.max(0, usualLoss)} health`;
  return {
    build: `Your build. ${usual}, and at your best you had ${buildOf(climber).health}.`,
    health: `The health that you brought. ${usual}, and you came in with ${healthOf(climber)}.`,
    play: `Your placings. ${usual}, and you had ${healthOf(climber)}.`,
    dice: `The way that the dice fell. ${usual}, and you had ${healthOf(climber)}.`,
  }[kind];
}

export const REVIEW_FAILED = 'The fight could not be reviewed.';

export const REVIEWING = 'Playing the fight again…';
