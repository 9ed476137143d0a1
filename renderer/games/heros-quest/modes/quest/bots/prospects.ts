import { sum } from '../../../../../core/lists';
import type { HeroClass } from '../../../common/content/rule-sets';
import { LEGS } from '../content/lands';
import { GLORY, PRIZES } from '../content/rivalry';
import type { Adventurer } from '../rules/adventurer';
import type { Fight } from '../rules/fight';
import { isBossLeg } from '../rules/road';
import { worthOf } from './tastes';

/** What a Hard bot makes of a fight that is over, for one hero. */
export type Estimate = (fight: Fight, me: HeroClass) => number;

const prizeFor = ({ prize }: Fight, { id }: Adventurer) => (prize?.taker === id ? PRIZES[prize.id].fortune : {});
const gloryOf = (fight: Fight, hero: Adventurer): number => hero.renown.glory + (prizeFor(fight, hero).glory ?? 0);

/** The hero's own glory, all of which a lost fight forfeits. */
export const ownGlory: Estimate = (fight, me) => (fight.heroes.length > 0 ? gloryOf(fight, fight.party[me]) : 0);

const LOST_FIGHT = -40;

/** The party's health, counting its potions. */
export const partyHealth: Estimate = ({ heroes }) =>
  heroes.length > 0 ? sum(heroes.map(({ stamina }) => stamina)) : LOST_FIGHT;

/** In log-odds of winning the last fight. */
const WORTH = { glory: 0.11, health: 0.15, potion: 0.2, favour: 0.6, trust: 0.04 };
const RISK = { wounds: 0.3, potion: 0.02 };

function strengthOf(fight: Fight, hero: Adventurer): number {
  const { mostHealth = 0, healthPotions = 0 } = prizeFor(fight, hero);
  const least = Math.min(...fight.everyHero.map((each) => gloryOf(fight, each)));
  return (
    WORTH.glory * Math.min(gloryOf(fight, hero) - least, GLORY.mostLead + 4) +
    WORTH.health * (hero.maxHealth + mostHealth) +
    WORTH.potion * (hero.healthPotions + healthPotions) +
    sum(hero.skills.map((skill) => worthOf(skill)))
  );
}

/** A guess at the chance to be the final victor: that the party gets there, and that the hero then wins. */
export const victory: Estimate = (fight, me) => {
  const { everyHero, heroes, isLast, victor, setting } = fight;
  if (isLast || heroes.length === 0) return Number(victor === me);
  const hero = fight.party[me];
  const fightsLeft = LEGS - 1 - setting.leg;
  const wounds = sum(everyHero.map((each) => each.wounds)) / sum(everyHero.map((each) => each.maxHealth));
  const potions = sum(everyHero.map((each) => each.healthPotions));
  const safety = 1 - (isBossLeg(setting.leg) ? 0 : RISK.wounds * wounds) + (fightsLeft > 0 ? RISK.potion * potions : 0);

  let odds = strengthOf(fight, hero);
  const rivals = everyHero.filter((each) => each !== hero);
  for (const rival of rivals) {
    const third = rivals[0] === rival ? rivals[1] : rivals[0];
    // A rival turns on the less trusted. The further off that is, the less a small lead in trust says.
    const lead = rival.trust[me] - (third ? rival.trust[third.id] : 0);
    const favour = Math.tanh(lead / (1 + Math.sqrt(2 * fightsLeft)));
    odds += WORTH.favour * favour + WORTH.trust * rival.trust[me] - strengthOf(fight, rival) / 2;
  }
  return safety / (1 + Math.exp(-odds / (1 + fightsLeft / 8)));
};
