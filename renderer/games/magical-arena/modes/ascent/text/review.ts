import { counted, listed } from '../../../../../core/words';
import { type Cause, kindnessOf, totalOf } from '../bots/review';
import { buildOf, type Climber, healthOf } from '../rules/climber';
import type { FightSnapshot, Line, Misplay } from '../schema';

function exchangesText({ round, made, better }: Misplay): string {
  const last = round + Math.max(made.steps.length, better.steps.length) - 1;
  return last === round ? `exchange ${round}` : `exchanges ${round} ${last === round + 1 ? 'and' : 'to'} ${last}`;
}

export function misplayText(misplay: Misplay): string {
  const { made, better } = misplay;
  const did = [`dealt ${totalOf(made, 'dealt')}`, `took ${totalOf(made, 'taken')}`];
  const could = [`deal ${totalOf(better, 'dealt')}`, `take ${totalOf(better, 'taken')}`];
  if (made.winner === 'b') did.push('fell');
  if (better.winner && !made.winner) could.push('win');
  if (made.winner === 'b') could.push(better.winner ? 'win' : 'leave you standing');
  return `In ${exchangesText(misplay)} you ${listed(did)}. Laid another way, the same dice ${listed(could)}.`;
}

export const misplayTitle = (misplay: Misplay): string => `A better way in ${exchangesText(misplay)}`;

export const NOT_PLAYED = 'The fight was over.';

export const stepText = ({ dealt, taken }: Line['steps'][number]): string => `Deals ${dealt}, takes ${taken}.`;

function pipsText({ sixthsOver }: FightSnapshot['luck']['a']): string {
  const pips = Math.round(Math.abs(sixthsOver) / 6);
  return pips === 0 ? 'about average' : `${counted(pips, 'pip')} ${sixthsOver > 0 ? 'above' : 'below'} average`;
}

export function luckText(luck: FightSnapshot['luck']): string {
  return `The dice were ${kindnessOf(luck)}. In all, you rolled ${pipsText(luck.a)}, and the champion ${pipsText(luck.b)}.`;
}

export function causeText({ kind, usualLoss }: Cause, climber: Climber): string {
  const usual = `Well played, this fight costs your build ${usualLoss > 0 ? `about ${usualLoss} health` : 'nothing'}`;
  return {
    build: `Your build. ${usual}, and at your best you had ${buildOf(climber).health}.`,
    health: `The health that you brought. ${usual}, and you came in with ${healthOf(climber)}.`,
    play: `How you laid your dice. ${usual}, and you had ${healthOf(climber)}.`,
    dice: `The way that the dice fell. ${usual}, and you had ${healthOf(climber)}.`,
  }[kind];
}

export const REVIEW_FAILED = 'The fight could not be reviewed.';

export const REVIEWING = 'Playing the fight again…';
