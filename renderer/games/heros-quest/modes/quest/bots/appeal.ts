import type { HeroClass } from '../../../common/content/rule-sets';
import { RIVAL_STOPPED, weakeningOf } from '../content/techniques';
import type { Adventurer } from '../rules/adventurer';
import { isAnAttack } from '../rules/deeds';
import type { Fighter } from '../rules/field';
import type { Fight } from '../rules/fight';
import { damageOf, edgeOn, shareOn } from '../rules/hits';
import type { KnownMove } from '../rules/kit';
import { isAimedBlow, Monster } from '../rules/monster';
import { claimantOf } from '../rules/trust';
import type { Option } from './player';

// Rules of thumb. Appeal is counted in points of damage dealt.
const USUAL_HIT = 4;
const FELLING = 3;
const RESCUE = 8;
/** A point of damage prevented or healed. */
const SAFETY = 0.6;
const ENERGY = 0.55;
const PRIZE = 2.5;
/** What a point of glory is worth to each. */
const GREED: Record<HeroClass, number> = { ranger: 0.9, mage: 1, barbarian: 1 };

/** How much a friend's skin is worth, beside one's own. */
const careFor = (hero: Adventurer, friend: Adventurer): number =>
  hero === friend ? 1 : Math.max(0, 0.9 + 0.1 * hero.trust[friend.id]);

/** What an attack is likely to take from a foe, and its chances to land and to fell. */
export function oddsOf(
  fight: Fight,
  hero: Adventurer,
  move: KnownMove,
  foe: Fighter,
): { dealt: number; lands: number; fells: number } {
  const edge = edgeOn(hero, foe, move) + (move.rolls > 1 ? USUAL_HIT : 0);
  const share = shareOn(fight, hero, foe);
  const left = foe.health + foe.conditions.block + (foe instanceof Monster ? foe.spareLife : 0);
  if (move.rolls === 0) {
    const damage = damageOf(move.damage, edge, share);
    return { dealt: Math.min(left, damage), lands: Math.ceil(share), fells: Number(damage >= left) };
  }
  const odds = { dealt: 0, lands: 0, fells: 0 };
  const { force } = hero;
  for (const band of hero.kit.chances) {
    const damage = band.damage > 0 ? damageOf(band.damage * force + move.bonus, edge, share) : 0;
    const chance = band.faces / 20;
    odds.dealt += chance * Math.min(left, damage);
    if (damage > 0) odds.lands += chance;
    if (damage >= left) odds.fells += chance;
  }
  return odds;
}

function ofSparing(fight: Fight, hero: Adventurer, friend: Adventurer, damage: number): number {
  if (fight.isLast) return SAFETY * Math.min(damage, USUAL_HIT);
  const threat = fight.threatTo(friend);
  const rescues = threat >= friend.health && threat - damage < friend.health;
  return careFor(hero, friend) * (SAFETY * Math.min(threat, damage) + (rescues ? RESCUE : 0));
}

function ofHindering(fight: Fight, hero: Adventurer, foe: Fighter, by: number): number {
  if (!(foe instanceof Monster)) return SAFETY * Math.min(by, RIVAL_STOPPED);
  let appeal = 0;
  for (const friend of fight.heroes) {
    const threat = foe.threatTo(friend.id);
    if (threat > 0) appeal += ofSparing(fight, hero, friend, Math.min(by, threat));
  }
  return appeal;
}

const ofStopping = (fight: Fight, hero: Adventurer, foe: Fighter): number =>
  ofHindering(fight, hero, foe, foe instanceof Monster && foe.isBoss ? (foe.intent?.power ?? 0) / 2 : Infinity);

function ofHealing(fight: Fight, hero: Adventurer, friend: Adventurer, health: number): number {
  if (!friend.isAlive) return 2 * RESCUE * careFor(hero, friend);
  const healed = Math.min(friend.wounds, health);
  const threat = fight.threatTo(friend);
  const rescues = threat >= friend.health && threat < friend.health + healed;
  return (
    careFor(hero, friend) * (SAFETY * healed * (friend.health < friend.wounds ? 1.3 : 0.8) + (rescues ? RESCUE : 0))
  );
}

function ofFelling(fight: Fight, hero: Adventurer, move: KnownMove, foe: Fighter): number {
  if (!(foe instanceof Monster)) return 3 * FELLING;
  const claimant = claimantOf(fight, foe);
  const isTheft = claimant !== undefined && claimant !== hero && claimant.id !== foe.openedBy;
  const prize = fight.prize?.bearer === foe.id ? PRIZE * (hero.boast === 'prize' ? 3 : 1) : 0;
  const qualms = isTheft ? 5 + 0.6 * hero.trust[claimant.id] : 0;
  return (
    FELLING + GREED[hero.id] * (foe.glory + move.flourish + prize) + ofHindering(fight, hero, foe, Infinity) - qualms
  );
}

/** What a monster's traits do to one who hits it and does not fell it. */
function ofProvoking(fight: Fight, hero: Adventurer, monster: Monster, dealt: number): number {
  const { thorns = 0, staggers = Infinity, isVengeful, protects } = monster.traits;
  const { intent, harmThisRound } = monster;
  const staggering = harmThisRound < staggers && harmThisRound + dealt >= staggers;
  const drawn = isVengeful && intent && isAimedBlow(intent.act) && intent.target !== hero.id ? intent.power : 0;
  const isFatal = drawn > 0 && fight.threatTo(hero) + drawn >= hero.health;
  return (
    (staggering ? ofStopping(fight, hero, monster) : 0) + (protects ? 1 : 0) - SAFETY * thorns - (isFatal ? RESCUE : 0)
  );
}

/** A set-up is a gift to whoever moves next. */
function willingnessToSetUp({ isLast, heroes }: Fight, hero: Adventurer): number {
  const next = heroes[(heroes.indexOf(hero) + 1) % heroes.length] ?? hero;
  return isLast ? 0.4 : 0.72 + 0.025 * hero.trust[next.id];
}

/** Of what a move lays on a foe. */
function ofAfflicting(fight: Fight, hero: Adventurer, move: KnownMove, foe: Fighter): number {
  const room = Math.max(0, foe.health - USUAL_HIT);
  let appeal = Math.min(room / 3, 0.35 * move.bleeding * (move.bleeding + 1)) + move.mark * Math.min(5, room / 5);
  if (move.opening > 0 && !foe.openedBy)
    appeal +=
      willingnessToSetUp(fight, hero) *
      Math.min(room, move.opening + (foe instanceof Monster ? (foe.traits.armour ?? 0) : 0));
  if (move.weakens > 0)
    appeal += ofHindering(
      fight,
      hero,
      foe,
      weakeningOf(move.weakens, !(foe instanceof Monster) || Boolean(foe.intent?.target)),
    );
  return move.stops ? appeal + ofStopping(fight, hero, foe) : appeal;
}

function against(fight: Fight, hero: Adventurer, move: KnownMove, foe: Fighter): number {
  const focus = foe instanceof Monster ? 8 / (foe.health + 4) : foe.stamina / 50;
  if (!isAnAttack(move)) return ofAfflicting(fight, hero, move, foe) + (move.opening > 0 ? focus : 0);
  const { dealt, lands, fells } = oddsOf(fight, hero, move, foe);
  const provoked = foe instanceof Monster ? ofProvoking(fight, hero, foe, dealt) : 0;
  return (
    dealt * (move.siphons ? 1 + SAFETY : 1) +
    (foe.conditions.dodge > 0 ? 0.8 * USUAL_HIT : 0) +
    (fells > 0 ? fells * ofFelling(fight, hero, move, foe) : 0) +
    (lands - fells) * (ofAfflicting(fight, hero, move, foe) + provoked) +
    focus
  );
}

function ofDrawing(fight: Fight, hero: Adventurer, friend: Adventurer, block: number): number {
  if (friend === hero) return ofSparing(fight, hero, hero, block);
  let drawn = 0;
  for (const monster of fight.monsters) if (monster.intent?.target === friend.id) drawn += monster.threatTo(friend.id);
  if (fight.threatTo(hero) + drawn - block >= hero.health) return 0;
  return ofSparing(fight, hero, friend, drawn) - SAFETY * Math.max(0, drawn - block);
}

function among(fight: Fight, hero: Adventurer, move: KnownMove, friend: Adventurer): number {
  switch (move.action) {
    case 'rest':
      return hero.energy < 2 ? 2.5 : 0.5;
    case 'health-potion':
      return hero.health <= 0.4 * hero.maxHealth ? ofHealing(fight, hero, hero, hero.potionWorth('health')) : 0;
    case 'energy-potion':
      return hero.energy === 1 ? 2 : 0;
    case 'pick-up-arrows':
      return hero.specialLeft === 0 ? 4 : 0;
    case 'heal':
      return fight.isLast && friend !== hero ? 0 : ofHealing(fight, hero, friend, hero.kit.rules.heal[0] + 1);
    default:
      if (move.heals > 0) return ofHealing(fight, hero, friend, move.heals);
      return move.draws ? ofDrawing(fight, hero, friend, move.block) : ofSparing(fight, hero, friend, move.block);
  }
}

/** Fell what can be felled, save a friend who would fall, and otherwise do the most harm. */
export function appealOf(fight: Fight, hero: Adventurer, { move, targets }: Option): number {
  const isHostile = move.at === 'foe' || move.at === 'foes';
  let appeal = 0;
  for (const target of targets)
    appeal +=
      isHostile || target instanceof Monster ? against(fight, hero, move, target) : among(fight, hero, move, target);
  const spread = targets.length > 1 ? 0.8 : 1;
  return spread * appeal - ENERGY * move.energy - 0.2 * move.special - SAFETY * move.blood;
}
