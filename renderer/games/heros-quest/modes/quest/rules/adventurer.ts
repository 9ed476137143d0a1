import { CLASSES, type HeroClass } from '../../../common/content/rule-sets';
import { Barbarian } from '../../../common/rules/barbarian';
import type { Hero } from '../../../common/rules/hero';
import { Mage } from '../../../common/rules/mage';
import { Ranger } from '../../../common/rules/ranger';
import type { Footing, Member } from '../schema';
import { type Kit, kitOf } from './kit';

const HEROES = { ranger: Ranger, mage: Mage, barbarian: Barbarian };

/** A hero of the match, with all that the road adds. */
export type Adventurer = Hero & Footing & Omit<Member, 'hero'> & { id: HeroClass; kit: Kit };

export const isHeroClass = (who: unknown): who is HeroClass => CLASSES.includes(who as HeroClass);

export function adventurerOf(id: HeroClass, { hero, skills, renown, trust }: Member, footing: Footing): Adventurer {
  const kit = kitOf(id, skills);
  return Object.assign(new HEROES[id](hero, kit.rules), {
    id,
    kit,
    skills,
    renown: { ...renown },
    trust: { ...trust },
    conditions: { ...footing.conditions },
    openedBy: footing.openedBy,
    boast: footing.boast,
    tally: { ...footing.tally },
    neglectedBy: footing.neglectedBy,
  });
}

export function memberOf(hero: Adventurer): Member {
  return { hero: hero.snapshot(), skills: hero.skills, renown: { ...hero.renown }, trust: { ...hero.trust } };
}

export function footingOf({ conditions, openedBy, boast, tally, neglectedBy }: Footing): Footing {
  return { conditions: { ...conditions }, openedBy, boast, tally: { ...tally }, neglectedBy };
}
