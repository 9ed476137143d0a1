import { sum } from '../../../../../core/lists';
import { type Band, CLASSES, type HeroClass, RULE_SETS, type RuleSet } from '../../../common/content/rule-sets';
import type { Level } from '../../../common/rules/gauge';
import type { HeroSnapshot } from '../../../common/rules/hero';
import { byClass } from '../../../common/rules/hero-fight';
import { GLORY } from '../content/lands';
import { type Growth, SKILLS, type Skill } from '../content/skills';
import type { Fortune } from '../content/tales';
import type { Member, Party } from '../schema';

/** What each hero's glory adds in the last fight. */
export function edgesOf(party: Party): Record<HeroClass, { health: number; damage: number }> {
  const least = Math.min(...CLASSES.map((hero) => party[hero].renown.glory));
  return byClass((hero) => {
    const lead = party[hero].renown.glory - least;
    return { health: Math.floor(lead / GLORY.perHealth), damage: Math.floor(lead / GLORY.perDamage) };
  });
}

/** The balanced rules, with what the party's boons have added. */
export function rulesOf(party: Party): RuleSet {
  const base = RULE_SETS.balanced;
  const added = (hero: HeroClass, by: (skill: Skill) => number | undefined): number =>
    sum(party[hero].skills.map((skill) => by(SKILLS[skill]) ?? 0));
  const healing = added('mage', (skill) => skill.healing);
  return {
    ...base,
    ...byClass((hero) => ({
      ...base[hero],
      attack: base[hero].attack.map((band) => ({
        ...band,
        damage: band.damage + added(hero, (skill) => skill.damage?.[band.name]),
      })),
    })),
    heal: [base.heal[0] + healing, base.heal[1] + healing],
  };
}

export function lastRulesOf(party: Party): RuleSet {
  const [rules, edges] = [rulesOf(party), edgesOf(party)];
  const sharpened = (hero: HeroClass): Band[] =>
    rules[hero].attack.map((band) =>
      band.name === 'miss' ? band : { ...band, damage: band.damage + edges[hero].damage },
    );
  return { ...rules, ...byClass((hero) => ({ ...rules[hero], attack: sharpened(hero) })) };
}

const widened = ({ value, most }: Level, by = 0): Level => ({ value: Math.max(0, value + by), most: most + by });
const filled = ({ most }: Level): Level => ({ value: most, most });

export function grown(hero: HeroSnapshot, { health, energy, special }: Growth): HeroSnapshot {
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

/** After a fight: the fallen get up, the quiver and energy are full, and rage and truces are gone. */
export function rested(heroClass: HeroClass, hero: HeroSnapshot, shareHealed: number): HeroSnapshot {
  return {
    ...healed(hero, Math.ceil(shareHealed * hero.health.most)),
    energy: filled(hero.energy),
    special: heroClass === 'barbarian' ? { ...hero.special, value: 0 } : filled(hero.special),
    allied: false,
  };
}

export function favoured({ hero, skills, renown }: Member, fortune: Fortune): Member {
  const { health = 0, mostHealth = 0, glory = 0, healthPotions = 0, energyPotions = 0 } = fortune;
  return {
    hero: {
      ...healed(grown(hero, { health: mostHealth }), health),
      healthPotions: hero.healthPotions + healthPotions,
      energyPotions: hero.energyPotions + energyPotions,
    },
    skills,
    renown: { ...renown, glory: Math.max(0, renown.glory + glory) },
  };
}
