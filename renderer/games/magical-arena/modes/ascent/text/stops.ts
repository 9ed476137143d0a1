import { counted } from '../../../../../core/words';
import { FACES } from '../../../common/rules/dice';
import { type Build, STATS } from '../../../common/rules/player';
import type { Forecast } from '../bots/forecast';
import { FOES, type FoeId } from '../content/champions';
import { FIGHTERS } from '../content/fighters';
import { RELICS } from '../content/relics';
import { CROWN, FORGINGS, SALVE, temperTrait } from '../content/tower';
import { type EventStage, termsOf } from '../rules/bargains';
import { buildOf, type Climber, diceOf, facesShowing, healingOf, restFor, temperOf, withGains } from '../rules/climber';
import type { Cut, Ware, Way } from '../schema';
import { midSentence } from './climb';

export function wayTitle(climber: Climber, { stop }: Way): string {
  return {
    rest: restFor(climber) > 0 ? `Rest, and heal ${restFor(climber)}` : 'Rest, with nothing to heal',
    forge: 'Forge a stat, and recut your dice',
    crown: `Fight for a rare relic, and ${CROWN.gold} gold`,
    shop: 'Visit the pedlar',
    event: 'Try an unmarked door',
  }[stop];
}

const FORECAST_TERMS: Record<Way['stop'], string> = {
  rest: 'Rested and well played',
  forge: 'Well forged and played',
  crown: 'Well played',
  shop: 'Well played, buying nothing',
  event: 'Well played, with no bargain',
};

export function forecastText({ stop }: Way, { fights, wins, healthLeft }: Forecast): string {
  if (wins === 0) return `${FORECAST_TERMS[stop]}: no win in ${fights}.`;
  return `${FORECAST_TERMS[stop]}: ${counted(wins, 'win')} in ${fights}, with about ${healthLeft} health left.`;
}

export const beyondText = ({ stop, champion }: Way): string =>
  `${stop === 'crown' ? 'Crowned:' : 'Then'} ${midSentence(FOES[champion].name)}`;

export const twistsTitle = (champion: FoeId): string => `The twists of ${midSentence(FOES[champion].name)}`;

export function forgingText(climber: Climber, stat: keyof Build): string {
  const temper = temperOf(withGains(climber, { health: FORGINGS.health }));
  const forged = buildOf(climber)[stat] + FORGINGS[stat];
  return {
    health: FIGHTERS[climber.fighter].takesNoTemper
      ? 'Heals as much too. This fighter takes no temper.'
      : `Temper ${temperOf(climber)} → ${temper}. ${temperTrait(temper).text} A scratch counts as much as a gash.`,
    strength: `Each pip of a guard will stop ${forged} damage.`,
    attack: `Each pip of a strike will deal ${forged} damage.`,
  }[stat];
}

/** What a recut does to the chances of a roll. */
export function facesText(climber: Climber, { from, to, faces }: Cut): string {
  const share = (count: number): string => `${Math.round((100 * count) / (diceOf(climber).length * FACES.length))}%`;
  const change = (face: number, by: number): string =>
    `${share(facesShowing(climber, face))} → ${share(facesShowing(climber, face) + by)}`;
  return `Chance of a ${from}: ${change(from, -faces)}. Of a ${to}: ${change(to, faces)}.`;
}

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

export const NEXT_FIGHT = 'Your next fight';

export const topText = (boss: FoeId): string => `At the top: ${midSentence(FOES[boss].name)}`;

export const priceText = (price: number, gold: number): string =>
  price > gold ? `${price} gold: ${price - gold} short` : `${price} gold`;

export const pedlarText = (floor: number): string => `The pedlar is on floor ${floor}.`;

export const purseText = (gold: number): string => `Keep your ${gold} gold.`;
