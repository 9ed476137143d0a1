import { bestOf, sum } from '../../../../../core/lists';
import { CLASSES, type HeroClass } from '../../../common/content/rule-sets';
import { CLAIM_SHARE, GLORY, LEAST_HELP, MOST_TRUST, SPITE, TRUST, TRUST_STEP } from '../content/rivalry';
import { weakeningOf } from '../content/techniques';
import type { Member } from '../schema';
import type { Adventurer } from './adventurer';
import { canAfford } from './deeds';
import type { Field } from './field';
import type { Monster } from './monster';

type Standing = Pick<Member, 'trust' | 'renown'>;

export const boundedTrust = (trust: number): number => Math.max(-MOST_TRUST, Math.min(MOST_TRUST, trust));

/** What a hero's hits on a rival gain in the last fight: more for a grudge, and less for a debt. */
export const spiteFor = (trust: number): number =>
  trust >= TRUST_STEP ? SPITE.debt : trust <= -TRUST_STEP ? SPITE.grudge : 0;

export const bearsAGrudge = ({ trust }: Standing, against: HeroClass): boolean => spiteFor(trust[against]) > 0;

export const othersThan = (hero: HeroClass): HeroClass[] => CLASSES.filter((other) => other !== hero);

/** Whom a companion turns on in the last fight: the less trusted, or of equals the more glorious. */
export function enemyOf(hero: HeroClass, party: Record<HeroClass, Standing>): HeroClass {
  return bestOf(othersThan(hero), (rival) => party[rival].renown.glory / 1000 - party[hero].trust[rival]);
}

/** Whose felling blow it is by rights: the hero who boasted of it, or else the one who has harmed it most. */
export function claimantOf({ prize, heroes }: Field, monster: Monster): Adventurer | undefined {
  let claimant: Adventurer | undefined;
  let most = CLAIM_SHARE * monster.maxHealth;
  for (const hero of heroes) {
    if (hero.boast === 'prize' && prize?.bearer === monster.id) return hero;
    const harm = monster.harmBy[hero.id];
    if (harm >= most) [claimant, most] = [harm === most && claimant ? undefined : hero, harm];
  }
  return claimant;
}

/** Moves a friend's trust in the hero who did something. */
export function sway(field: Field, friend: Adventurer, doer: Adventurer, why: keyof typeof TRUST): void {
  if (TRUST[why] > 0 && !field.grantsOnce(`${why} ${friend.id} ${doer.id}`)) return;
  const { charm, warmth } = doer.kit.knacks;
  const before = friend.trust[doer.id];
  friend.trust[doer.id] = boundedTrust(before + TRUST[why] + (why === 'theft' ? charm : why === 'rescue' ? warmth : 0));
  field.note({ type: 'trusted', who: friend.id, toward: doer.id, by: friend.trust[doer.id] - before, why });
}

/** The health that a hero would be left with after the monsters' coming moves. None or less means a fall. */
export const marginOf = (field: Field, hero: Adventurer): number => hero.health - field.threatTo(hero);

/** Whether the hero's guard would bring a friend through the coming moves. One who is about to fall is not expected to try. */
export function couldSave(field: Field, hero: Adventurer, friend: Adventurer): boolean {
  const { guard } = hero.kit;
  if (!field.isDoomed(friend) || field.isDoomed(hero) || !canAfford(hero, guard)) return false;
  const blows = field.monsters.map((monster) => ({
    harm: monster.threatTo(friend.id),
    isAimed: Boolean(monster.intent?.target),
  }));
  const spared = guard.draws
    ? sum(blows.map(({ harm, isAimed }) => (isAimed ? harm : 0)))
    : guard.block + Math.max(...blows.map(({ harm, isAimed }) => Math.min(harm, weakeningOf(guard.weakens, isAimed))));
  return marginOf(field, friend) + spared > 0;
}

/** What a move meant for one friend. */
export interface Conduct {
  marginBefore: number;
  /** It was a move that guards or heals. */
  wasProtective: boolean;
  couldHaveSaved: boolean;
}

export function judge(field: Field, hero: Adventurer, friend: Adventurer, conduct: Conduct): void {
  const margin = marginOf(field, friend);
  const help = conduct.wasProtective ? Math.max(0, margin - conduct.marginBefore) : 0;
  hero.tally.spared += help;

  if (field.isDoomed(friend)) {
    if (conduct.couldHaveSaved) friend.neglectedBy = [...friend.neglectedBy, hero.id];
    const type = conduct.couldHaveSaved ? 'neglected' : 'fell-short';
    if (conduct.couldHaveSaved || help > 0) field.note({ type, who: hero.id, target: friend.id });
  } else if (conduct.marginBefore <= 0 && margin > 0) {
    sway(field, friend, hero, 'rescue');
    if (!field.grantsOnce(`rescue ${friend.id}`)) return;
    hero.renown.rescues++;
    field.honour(hero, GLORY.rescue, 'rescue');
  } else if (help >= LEAST_HELP) {
    sway(field, friend, hero, 'help');
  }
}
