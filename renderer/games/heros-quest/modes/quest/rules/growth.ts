import { CLASSES, type HeroClass } from '../../../common/content/rule-sets';
import type { Level } from '../../../common/rules/gauge';
import type { HeroSnapshot } from '../../../common/rules/hero';
import { byClass } from '../../../common/rules/hero-fight';
import { GLORY } from '../content/rivalry';
import { type Growth, isMove, MOST_MOVES_LEARNT, SKILLS, type SkillId } from '../content/skills';
import type { Fortune } from '../content/tales';
import type { Happening, Stat } from '../happenings';
import type { Member, Party } from '../schema';

/** What each hero's glory adds in the last fight. */
export function edgesOf(party: Party): Record<HeroClass, { health: number; damage: number }> {
  const least = Math.min(...CLASSES.map((hero) => party[hero].renown.glory));
  return byClass((hero) => {
    const lead = Math.min(GLORY.mostLead, party[hero].renown.glory - least);
    return { health: Math.floor(lead / GLORY.perHealth), damage: Math.floor(lead / GLORY.perDamage) };
  });
}

const widened = ({ value, most }: Level, by = 0): Level => ({ value: Math.max(0, value + by), most: most + by });
const filled = ({ most }: Level): Level => ({ value: most, most });

function grown(hero: HeroSnapshot, { health, energy, special }: Growth): HeroSnapshot {
  return {
    ...hero,
    health: widened(hero.health, health),
    energy: widened(hero.energy, energy),
    special: widened(hero.special, special),
  };
}

function healed(hero: HeroSnapshot, by: number): HeroSnapshot {
  const { value, most } = hero.health;
  return { ...hero, health: { value: Math.max(1, Math.min(most, value + by)), most } };
}

/** After a fight: the fallen get up, the quiver and energy are full, and rage is gone. */
export function rested(heroClass: HeroClass, hero: HeroSnapshot, shareHealed: number): HeroSnapshot {
  return {
    ...healed(hero, Math.ceil(shareHealed * hero.health.most)),
    energy: filled(hero.energy),
    special: heroClass === 'barbarian' ? { ...hero.special, value: 0 } : filled(hero.special),
  };
}

export function favoured(member: Member, fortune: Fortune): Member {
  const { hero, renown } = member;
  const { health = 0, mostHealth = 0, mostEnergy = 0, glory = 0, healthPotions = 0, energyPotions = 0 } = fortune;
  return {
    ...member,
    hero: {
      ...healed(grown(hero, { health: mostHealth, energy: mostEnergy }), health),
      healthPotions: hero.healthPotions + healthPotions,
      energyPotions: hero.energyPotions + energyPotions,
    },
    renown: { ...renown, glory: Math.max(0, renown.glory + glory) },
  };
}

/** The move that must make room for a new skill, if any must. */
export function displacedBy(skill: SkillId, { skills }: Member): SkillId | undefined {
  const moves = skills.filter(isMove);
  return isMove(skill) && moves.length >= MOST_MOVES_LEARNT ? moves[0] : undefined;
}

export function taught(member: Member, id: SkillId): Member {
  const [skill, displaced] = [SKILLS[id], displacedBy(id, member)];
  return {
    ...member,
    hero: grown(member.hero, ('growth' in skill && skill.growth) || {}),
    skills: [...member.skills.filter((known) => known !== displaced), id],
  };
}

const numbersOf = ({ hero, renown }: Member): [Stat, number][] => [
  ['mostHealth', hero.health.most],
  ['health', hero.health.value],
  ['mostEnergy', hero.energy.most],
  ['energy', hero.energy.value],
  ['mostSpecial', hero.special.most],
  ['special', hero.special.value],
  ['healthPotions', hero.healthPotions],
  ['energyPotions', hero.energyPotions],
  ['glory', renown.glory],
];

/** Between fights, what is reported is simply every number that differs. */
export function changesBetween(before: Party, after: Party): Happening[] {
  return CLASSES.filter((who) => before[who] !== after[who]).flatMap((who) => {
    const was = new Map(numbersOf(before[who]));
    return numbersOf(after[who]).flatMap(([stat, value]): Happening[] => {
      const by = value - (was.get(stat) ?? 0);
      return by === 0 ? [] : [{ type: 'changed', who, stat, by, why: null }];
    });
  });
}
