import { type Build, STATS } from '../../../common/rules/player';
import type { Forecast } from '../bots/forecast';
import { RELICS } from '../content/relics';
import { CROWN, FORGINGS, SALVE, temperTrait } from '../content/tower';
import { type EventStage, termsOf } from '../rules/bargains';
import { type Climber, facesShowing, healingOf, restFor, temperOf, withGains } from '../rules/climber';
import type { Cut, Ware, Way } from '../schema';

export function wayTitle(climber: Climber, { stop }: Way): string {
  return {
    rest: restFor(climber) > 0 ? `Rest, and heal ${restFor(climber)}` : 'Rest, with nothing to heal',
    forge: 'Forge a stat, and recut your dice',
    crown: `Fight for a rare relic, and ${CROWN.gold} gold`,
    shop: 'Visit the pedlar',
    event: 'Try an unmarked door',
  }[stop];
}

export function forecastText({ least, most }: Forecast, health: number): string {
  const cost = `Well played, it should cost ${least === most ? most : `${least} to ${most}`} health`;
  if (least >= health) return `${cost}. You would very likely fall.`;
  return most >= health ? `${cost}. You could fall.` : `${cost}.`;
}

export function forgingText(climber: Climber, stat: keyof Build): string {
  const { name, text } = temperTrait(temperOf(withGains(climber, { health: FORGINGS.health })));
  return { health: `${name}. ${text}`, strength: 'Multiplies your guard die.', attack: 'Multiplies your strike die.' }[
    stat
  ];
}

export const facesText = (climber: Climber, { from, to }: Cut): string =>
  `Your dice have ${facesShowing(climber, from)} faces that show ${from}, and ${facesShowing(climber, to)} that show ${to}.`;

export const cutText = ({ from, to, faces }: Cut): string => `Recut ${faces} faces from ${from} to ${to}`;

export function wareText(climber: Climber, ware: Ware): { name: string; text: string } {
  if (ware.kind === 'salve') return { name: 'Salve', text: `Heal ${healingOf(climber, SALVE)}.` };
  if (ware.kind === 'recut') return { name: 'A small file', text: `${cutText(ware.cut)}.` };
  const { name, text } = RELICS[ware.relic];
  return { name, text };
}

const changeText = (by: number, what: string): string | false =>
  by !== 0 && `${by > 0 ? 'Gain' : 'Lose'} ${Math.abs(by)} ${what}.`;

export function termsText(climber: Climber, stage: EventStage, choice: number): string {
  const { healing = 0, gold = 0, relic, losesRelic, crowns, ...gains } = termsOf(stage, choice);
  const [gift, latest] = [relic && stage.relics[relic], climber.relics.at(-1)];
  const parts = [
    healing > 0 ? `Heal ${Math.min(healing, climber.wounds)}.` : healing < 0 && `Take ${-healing} damage.`,
    ...STATS.map((stat) => changeText(gains[stat] ?? 0, stat === 'health' ? 'health for good' : stat)),
    changeText(temperOf(withGains(climber, gains)) - temperOf(climber), 'temper'),
    changeText(gold, 'gold'),
    losesRelic && `Give up ${latest ? RELICS[latest].name : 'a relic'}.`,
    gift && `Gain ${RELICS[gift].name}: ${RELICS[gift].text}`,
    crowns && 'The next champion wears the crown, and holds a rare relic.',
  ];
  return parts.filter(Boolean).join(' ') || 'Nothing changes.';
}

export const FORECASTING = 'Weighing it up…';

export const FORECAST_FAILED = 'The fights ahead could not be weighed up.';

export const pedlarText = (floor: number): string => `The pedlar is on floor ${floor}.`;
