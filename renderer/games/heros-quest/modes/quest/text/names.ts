import { capitalised, counted, isolated, listed } from '../../../../../core/words';
import type { HeroClass } from '../../../common/content/rule-sets';
import { WEAPONS } from '../../../common/text';
import type { Land } from '../content/lands';
import { MONSTERS, type MonsterId } from '../content/monsters';
import { SKILLS, type SkillId } from '../content/skills';
import type { Fortune } from '../content/tales';
import { GUARDS, SET_UPS, type Technique } from '../content/techniques';
import type { Action, Stat } from '../happenings';
import { isHeroClass } from '../rules/adventurer';
import { kindOf, numberOf } from '../rules/monster';
import type { Party } from '../schema';

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** The second wolf of a fight is "Wolf 2". */
export function nameIn({ party }: { party: Party }, who: string): string {
  if (isHeroClass(who)) return isolated(party[who].hero.name);
  const { name } = MONSTERS[kindOf(who)];
  return numberOf(who) > 1 ? `${name} ${numberOf(who)}` : name;
}

/** As it is written within a sentence. */
export const placeName = ({ name }: Land): string => name.replace('The', 'the');

export const isSkill = (action: string): action is SkillId => Object.hasOwn(SKILLS, action);

export function actionName(hero: HeroClass, action: Action): string {
  if (action === 'attack') return WEAPONS[hero].order;
  if (action === 'guard' || action === 'set-up') return (action === 'guard' ? GUARDS : SET_UPS)[hero].name;
  return isSkill(action) ? SKILLS[action].name : capitalised(action.replaceAll('-', ' '));
}

const STAT_NAMES: Partial<Record<Stat, string>> = {
  mostHealth: 'full health',
  mostEnergy: 'full energy',
  power: 'to its move',
  opening: 'set-up',
  loot: 'stolen glory',
};

/** What a number is called, beside an amount of it. */
export function statName(who: string, stat: Stat, amount: number): string {
  const plural = Math.abs(amount) === 1 ? '' : 's';
  if (stat === 'special') return who === 'ranger' ? `arrow${plural}` : 'rage';
  if (stat === 'mostSpecial') return who === 'ranger' ? 'room in the quiver' : 'full rage';
  if (stat === 'healthPotions' || stat === 'energyPotions') return `${stat.replace('Potions', '')} potion${plural}`;
  return STAT_NAMES[stat] ?? stat;
}

export const changeText = (who: string, stat: Stat, by: number): string => `${signed(by)} ${statName(who, stat, by)}`;

export function costText(hero: HeroClass, { energy, special, blood }: Technique): string {
  const parts = [
    energy > 0 && `${energy} energy`,
    special > 0 && (hero === 'ranger' ? counted(special, 'arrow') : `${special} rage`),
    blood > 0 && `${blood} health`,
  ];
  return parts.filter(Boolean).join(', ') || 'Free';
}

export function fortuneText(fortune: Fortune): string {
  const { health, mostHealth, mostEnergy, glory, healthPotions, energyPotions } = fortune;
  const parts = [
    health && `${signed(health)} health`,
    mostHealth && `${signed(mostHealth)} health for good`,
    mostEnergy && `${signed(mostEnergy)} energy for good`,
    glory && `${signed(glory)} glory`,
    healthPotions && 'a health potion',
    energyPotions && 'an energy potion',
  ];
  return listed(parts.filter((part) => typeof part === 'string')) || 'nothing';
}

/** "Bog Toad ×2 and Wisp". */
export function packText(pack: MonsterId[]): string {
  const named = (kind: MonsterId): string => {
    const count = pack.filter((each) => each === kind).length;
    return count > 1 ? `${MONSTERS[kind].name} ×${count}` : MONSTERS[kind].name;
  };
  return listed([...new Set(pack)].map(named));
}
