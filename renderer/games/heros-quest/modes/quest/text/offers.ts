import { sum } from '../../../../../core/lists';
import type { HeroClass } from '../../../common/content/rule-sets';
import { type Offer, refusalText, spanText } from '../../../common/text';
import { GUARDS, SKILLS } from '../content/skills';
import { costOf, isSkill, refusalOf } from '../rules/deeds';
import type { Action, Deed, Happening } from '../rules/field';
import { Monster } from '../rules/monster';
import type { MonsterFight } from '../rules/monster-fight';
import { monsterFightOf, type Seen } from '../rules/moves';
import { chanceThat, type Outcome, outcomesOf } from '../rules/outlook';
import { FEATS } from './story';

/** More different amounts than this are given as a range. */
const MOST_LISTED = 4;

/** Only a certainty reads 100%, and nothing possible reads 0%. */
function percent(chance: number): string {
  const rounded = Math.round(100 * chance);
  if (rounded === 100 && chance < 1 - 1e-9) return 'over 99%';
  return rounded === 0 ? 'under 1%' : `${rounded}%`;
}

function spreadOf(outcomes: Outcome[], amountIn: (happening: Happening) => number): Map<number, number> {
  const spread = new Map<number, number>();
  for (const { chance, happenings } of outcomes) {
    const amount = sum(happenings.map(amountIn));
    spread.set(amount, (spread.get(amount) ?? 0) + chance);
  }
  return spread;
}

const rangeOf = (spread: Map<number, number>): string =>
  spanText([Math.min(...spread.keys()), Math.max(...spread.keys())]);

export function aboutAction(hero: HeroClass, action: Action): string {
  if (action === 'guard') return GUARDS[hero].text;
  if (isSkill(action)) return SKILLS[action].text;
  return action === 'attack'
    ? 'Roll a d20 against one monster. Pick it to see the chances.'
    : action === 'heal'
      ? 'Heal yourself or a friend.'
      : '';
}

/** What becomes of a monster's move, for a deed that rolls no dice. */
function hindranceText(journey: Seen, deed: Deed): string {
  const fight = monsterFightOf(journey, { between: (least) => least });
  const monster = fight?.targetOf(deed);
  if (!fight || !(monster instanceof Monster)) return 'No gain';
  const before = monster.intent?.power;
  fight.hero.act(deed.type, monster, fight);
  return monster.intent ? `Its ${before} becomes ${monster.intent.power}` : 'Stops its move';
}

/** What a deed may do, by rehearsing every way that it can go. */
export function offerFor(journey: Seen, deed: Deed): Offer {
  const outcomes = outcomesOf(journey, deed);
  const damage = spreadOf(outcomes, (happening) => (happening.type === 'hit' ? happening.damage : 0));
  const gains = (['health', 'energy', 'arrows', 'block'] as const).flatMap((what) => {
    const spread = spreadOf(outcomes, (happening) =>
      happening.type === 'gained' && happening.what === what ? happening.amount : 0,
    );
    return Math.max(...spread.keys()) > 0 ? `+${rangeOf(spread)} ${what}` : [];
  });
  const feats = (['felling', 'rescue', 'daring'] as const).flatMap((feat) => {
    const chance = chanceThat(outcomes, (happening) => happening.type === 'honoured' && happening.feat === feat);
    return chance > 0 ? { feat, chance } : [];
  });

  const strikes = chanceThat(outcomes, ({ type }) => type === 'hit') > 0;
  const spread =
    damage.size > MOST_LISTED
      ? [`${rangeOf(damage)} damage`]
      : [...damage].map(([amount, chance]) => `${percent(chance)} ${amount > 0 ? `${amount} damage` : 'no damage'}`);
  const [best] = feats.filter(({ feat }) => feat !== 'daring');
  const plain = strikes ? `${rangeOf(damage)} damage` : (gains[0] ?? hindranceText(journey, deed));
  return {
    brief: best ? `${percent(best.chance)} to ${best.feat === 'felling' ? 'fell' : 'rescue'}` : plain,
    detail: [
      ...(strikes ? spread : []),
      ...gains,
      ...feats.map(({ feat, chance }) => `${percent(chance)} glory for ${FEATS[feat]}`),
    ].join(' · '),
  };
}

/** Why the hero whose turn it is cannot make a move at all, or null. */
export function refusalTextFor(fight: MonsterFight, action: Action): string | null {
  const reason = refusalOf(fight, action);
  const { energy, special } = costOf(fight.hero.heroClass, action);
  switch (reason) {
    case 'energy':
      return `Needs ${energy} energy.`;
    case 'rage':
      return `Needs ${special} rage.`;
    case 'arrows':
      return 'Too few arrows.';
    case 'wounded':
      return 'Nobody is hurt.';
    case 'fallen':
      return 'Nobody has fallen.';
    case 'threat':
      return 'No blow is coming.';
    default:
      return reason && refusalText(reason, fight.hero);
  }
}
