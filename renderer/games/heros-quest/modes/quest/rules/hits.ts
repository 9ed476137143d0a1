import { MONSTERS } from '../content/monsters';
import { GLORY } from '../content/rivalry';
import { RIVAL_STOPPED, type Technique, weakeningOf } from '../content/techniques';
import type { Adventurer } from './adventurer';
import type { Field, Fighter } from './field';
import { isAimedBlow, Monster } from './monster';
import { claimantOf, spiteFor, sway } from './trust';

/** What a set-up adds to this hero's next hit. Nobody can finish their own. */
const openingFor = (hero: Adventurer, foe: Fighter): number => (foe.openedBy === hero.id ? 0 : foe.conditions.opening);

/** What is added to a hit by this hero on this foe, or taken off it. */
export function edgeOn(hero: Adventurer, foe: Fighter, { pierces }: Technique): number {
  const { ambush, finishing, desperation } = hero.kit.knacks;
  const opening = openingFor(hero, foe);
  const armour = foe instanceof Monster && opening === 0 && !pierces ? (foe.traits.armour ?? 0) : 0;
  const spite = foe instanceof Monster ? 0 : spiteFor(hero.trust[foe.id]);
  const knack =
    (foe.wounds === 0 ? ambush : 0) +
    (foe.health <= foe.wounds ? finishing : 0) +
    (hero.health <= hero.wounds ? desperation : 0);
  return opening + foe.conditions.mark + hero.conditions.might - hero.conditions.weakness + knack + spite - armour;
}

/** How much of a hit gets through: all, half, or none for one that will be dodged. */
export function shareOn({ monsters }: Field, hero: Adventurer, foe: Fighter): number {
  if (!(foe instanceof Monster)) return 1;
  if (foe.conditions.dodge > 0) return 0;
  const isProtected = !foe.traits.protects && monsters.some(({ traits }) => traits.protects);
  return isProtected || foe.traits.resists === hero.id ? 0.5 : 1;
}

export const damageOf = (base: number, edge: number, share: number): number =>
  base > 0 && base + edge > 0 ? Math.ceil((base + edge) * share) : 0;

/** Lowers a foe's next move. */
export function weaken(field: Field, foe: Fighter, by: number): void {
  if (!(foe instanceof Monster)) return field.afflict(foe, 'weakness', by);
  if (foe.intent) lowerIntent(field, foe, weakeningOf(by, foe.intent.target !== null));
}

function lowerIntent(field: Field, monster: Monster, by: number): void {
  const { intent } = monster;
  if (!intent) return;
  monster.intent = { ...intent, power: Math.max(0, intent.power - by) };
  field.report(monster, 'power', monster.intent.power - intent.power);
}

export function stop(field: Field, foe: Fighter): void {
  if (!(foe instanceof Monster)) return weaken(field, foe, RIVAL_STOPPED);
  if (!foe.intent) return;
  if (!field.canStop(foe)) return lowerIntent(field, foe, Math.ceil(foe.intent.power / 2));
  foe.intent = null;
  field.note({ type: 'stopped', who: foe.id });
}

/** Turns a monster's aimed blow on another hero. Returns whether there was one to turn. */
export function turnOn(field: Field, monster: Monster, hero: Adventurer): boolean {
  const { intent } = monster;
  if (!intent || !isAimedBlow(intent.act) || intent.target === hero.id) return false;
  monster.intent = { ...intent, target: hero.id };
  field.note({ type: 'turned', who: monster.id, target: hero.id });
  return true;
}

function catchBreath(field: Field, hero: Adventurer): void {
  field.mend(hero, hero.wounds, 'breather');
  field.gainEnergy(hero, Infinity, 'breather');
  if (hero.id === 'ranger') field.gainSpecial(hero, Infinity, 'breather');
  for (const condition of ['bleeding', 'mark'] as const) field.lift(hero, condition, 'breather');
}

/** Takes somebody with no health left off the field. */
export function mourn(field: Field, fallen: Fighter, by: Fighter | null): void {
  field.note({ type: 'fell', who: fallen.id, by: by?.id ?? null });
  field.muster();
  if (fallen instanceof Monster) {
    fallen.intent = null;
    for (const other of field.monsters) field.afflict(other, 'might', other.traits.mourns ?? 0);
  } else if (field.isLast) {
    for (const hero of fallen.id === 'mage' ? field.everyHero : [fallen]) hero.endTruce();
    // Otherwise whoever was trusted enough to be left alone would need no glory at all.
    if (field.heroes.length > 1) for (const hero of field.heroes) catchBreath(field, hero);
  } else {
    field.honour(fallen, GLORY.fall, 'fall');
    for (const friend of fallen.neglectedBy) sway(field, fallen, field.party[friend], 'neglect');
  }
}

/** Who had a share in a felling blow, as things stood before it. */
interface Shares {
  claimant: Adventurer | undefined;
  wasClaimantDoomed: boolean;
  setter: Adventurer | undefined;
}

function reward(field: Field, hero: Adventurer, monster: Monster, flourish: number, shares: Shares): void {
  const { claimant, wasClaimantDoomed, setter } = shares;
  hero.renown.fellings++;
  hero.tally.fellings++;
  field.honour(hero, MONSTERS[monster.kind].glory + flourish + hero.kit.knacks.fame, 'felling');
  field.honour(hero, monster.conditions.loot, 'loot');
  if (field.prize?.bearer === monster.id) {
    field.prize = { ...field.prize, taker: hero.id };
    field.note({ type: 'took', who: hero.id, prize: field.prize.id });
  }
  if (setter) {
    sway(field, hero, setter, 'gift');
    field.honour(setter, setter.kit.knacks.pact, 'pact');
  }
  // Nobody grudges a blow that saves their life.
  const isTheft =
    claimant && claimant !== hero && claimant !== setter && (!wasClaimantDoomed || field.isDoomed(claimant));
  if (isTheft) sway(field, claimant, hero, 'theft');
  for (const friend of field.heroes) if (friend !== hero) field.sting(friend, monster.traits.spores ?? 0, 'spores');
  if (monster.isBoss) for (const minion of field.monsters) flee(field, minion);
}

export function flee(field: Field, monster: Monster): void {
  monster.hasFled = true;
  monster.intent = null;
  field.note({ type: 'fled', who: monster.id });
  field.muster();
}

/** What a monster's traits make of a hit that it has lived through. */
function react(field: Field, monster: Monster, hero: Adventurer, lost: number): void {
  const { stokes = 0, staggers = Infinity, isVengeful } = monster.traits;
  field.afflict(monster, 'might', stokes);
  if (isVengeful) turnOn(field, monster, hero);
  if (monster.harmThisRound >= staggers && monster.harmThisRound - lost < staggers) stop(field, monster);
}

/** Lands a hit worth `base`, with all that follows. Returns the health that it took, or null if it was dodged. */
export function land(field: Field, hero: Adventurer, foe: Fighter, move: Technique, base: number): number | null {
  if (foe.conditions.dodge > 0) {
    field.afflict(foe, 'dodge', -1, 'hit');
    return null;
  }
  const damage = damageOf(base, edgeOn(hero, foe, move), shareOn(field, hero, foe));
  const setter = foe.openedBy && openingFor(hero, foe) > 0 ? field.party[foe.openedBy] : undefined;
  const claimant = foe instanceof Monster ? claimantOf(field, foe) : undefined;
  const wasClaimantDoomed = claimant !== undefined && field.isDoomed(claimant);
  if (setter) {
    field.lift(foe, 'opening', 'hit');
    foe.openedBy = null;
  }
  const lost = field.wound(hero, foe, damage);
  hero.tally.dealt += lost;
  hero.tally.hardest = Math.max(hero.tally.hardest, damage);

  if (foe instanceof Monster) {
    foe.harmBy[hero.id] += lost;
    foe.harmThisRound += lost;
    field.sting(hero, foe.traits.thorns ?? 0, 'thorns');
    if (!foe.isAlive && foe.spareLife > 0) {
      field.raise(foe, foe.spareLife);
      foe.hasRisen = true;
    }
    if (foe.isAlive) react(field, foe, hero, lost);
  }
  if (foe.isAlive) return lost;

  mourn(field, foe, hero);
  if (foe instanceof Monster) reward(field, hero, foe, move.flourish, { claimant, wasClaimantDoomed, setter });
  const { feasting, scavenging } = hero.kit.knacks;
  field.mend(hero, feasting);
  field.gainSpecial(hero, scavenging);
  field.gainEnergy(hero, scavenging);
  return lost;
}
