import { RULE_SETS } from '../../../common/content/rule-sets';
import { nightText } from '../../../common/text';
import { FRENZY_ROUND, LEGS, UNSTOPPABLE_ROUND } from '../content/lands';
import { landOf } from '../rules/road';
import type { Seen } from '../schema';

/** Where the party is, and how far on. */
export function headingOf(journey: Seen, isDaily: boolean): { title: string; detail: string } {
  const { stage, leg } = journey;
  const title = landOf(journey).name;
  if (!('fight' in stage)) return { title, detail: `${leg} of ${LEGS} fights won` };
  const { round } = stage.fight;
  if (stage.kind === 'finale')
    return { title: 'The last fight', detail: `Round ${round}${nightText(RULE_SETS.balanced, round)}` };
  const frenzy = round >= FRENZY_ROUND - 2 ? ` · Monsters gain 1 might a round from ${FRENZY_ROUND}` : '';
  const warning = round >= UNSTOPPABLE_ROUND ? ' · Monsters can no longer be stopped' : frenzy;
  return { title, detail: `${isDaily ? 'Daily encounter' : `Fight ${leg + 1} of ${LEGS}`} · Round ${round}${warning}` };
}
