import type { HeroClass } from '../../../common/content/rule-sets';
import { ACTION_COST } from '../../../common/rules/hero';
import type { Refusal } from '../../../common/rules/moves';
import { GUARDS, SKILLS, type SkillId, type Use } from '../content/skills';
import type { Action, Adventurer, Deed, Field } from './field';

/** An encounter, on a hero's turn. */
interface Turn extends Pick<Field, 'heroes' | 'monsters'> {
  hero: Adventurer;
  party: Record<HeroClass, Adventurer>;
  actions: Action[];
  threatTo(hero: Adventurer): number;
}

const PLAIN: Use = { at: 'nobody', energy: ACTION_COST };
const OWN_ACTIONS: Record<HeroClass, Action[]> = { ranger: ['pick-up-arrows'], mage: ['heal'], barbarian: [] };

export const isSkill = (action: string): action is SkillId => Object.hasOwn(SKILLS, action);

/** Every move that a hero has, in the order shown. */
export function actionsOf(hero: HeroClass, skills: SkillId[]): Action[] {
  const learnt = skills.filter((skill) => SKILLS[skill].use);
  return ['attack', 'guard', ...OWN_ACTIONS[hero], ...learnt, 'rest', 'health-potion', 'energy-potion'];
}

export function costOf(hero: HeroClass, action: Action): Use {
  if (action === 'attack') return { at: 'monster', energy: ACTION_COST, special: Number(hero === 'ranger') };
  if (action === 'guard') return GUARDS[hero].use;
  if (action === 'heal') return { at: 'hero', energy: ACTION_COST };
  if (action === 'rest') return { at: 'nobody', energy: 0 };
  return (isSkill(action) && SKILLS[action].use) || PLAIN;
}

/** Those that the move could do something to. A move with no target has the one entry, undefined. */
function targetsOf(fight: Turn, action: Action): (string | undefined)[] {
  switch (costOf(fight.hero.heroClass, action).at) {
    case 'monster': {
      const onlyHinders = action === 'guard' || action === 'parley';
      return fight.monsters.filter(({ intent }) => !onlyHinders || (intent?.power ?? 0) > 0).map(({ id }) => id);
    }
    case 'hero':
      return fight.heroes
        .filter((each) => (action === 'heal' ? each.wounds > 0 : fight.threatTo(each) > 0))
        .map(({ heroClass }) => heroClass);
    case 'fallen':
      return Object.values(fight.party).flatMap((each) => (each.isAlive ? [] : each.heroClass));
    case 'nobody':
      return [undefined];
  }
}

/** What a move against monsters may lack. */
export type Lack = 'energy' | 'arrows' | 'rage' | 'wounded' | 'fallen' | 'threat';

/** Why the hero whose turn it is cannot make a move at all, or null. */
export function refusalOf(fight: Turn, action: Action): Refusal | Lack | null {
  const { hero } = fight;
  if (action === 'rest' || action === 'health-potion' || action === 'energy-potion' || action === 'pick-up-arrows')
    return hero.refusal({ type: action }, hero);

  const { at, energy, special } = costOf(hero.heroClass, action);
  const shortfall = hero.shortfall(energy, special);
  if (shortfall === 'energy') return 'energy';
  if (shortfall) return hero.heroClass === 'ranger' ? 'arrows' : 'rage';
  if (targetsOf(fight, action).length > 0) return null;
  if (action === 'heal') return 'wounded';
  return at === 'fallen' ? 'fallen' : 'threat';
}

export function deedsFor(fight: Turn, type: Action): Deed[] {
  if (refusalOf(fight, type)) return [];
  return targetsOf(fight, type).map((target) => (target ? { type, target } : { type }));
}

export function legalDeeds(fight: Turn): Deed[] {
  const deeds: Deed[] = [];
  for (const action of fight.actions) deeds.push(...deedsFor(fight, action));
  return deeds;
}
