import type { Vitals } from '../../../common/rules/player';
import { damageOf } from '../../../common/rules/player';
import { CLEAN_FINISH } from '../content/tower';
import type { Answer, Scene } from './conditions';
import { CONDITIONS } from './conditions';
import type { Changes, Sequels, Trait } from './traits';
import { NO_CHANGES, NO_SEQUELS } from './traits';
/** One sum: `attackRoll` × `attack` − `defenceRoll` × `strength`, dealt so many `times`. */
export interface Blow {
  attackRoll: number;
  attack: number;
  defenceRoll: number;
  strength: number;
  times: number;
  damage: number;
  /** False when its maker falls first. */
  lands: boolean;
}

/** All that a placing of two dice leads to. There is no chance left in it, so it can be shown beforehand. */
export interface Exchange {
  yours: Blow;
  theirs: Blow;
  foeStrikesFirst: boolean;
  /** With poison, thorns and stings. */
  dealt: number;
  taken: number;
  healed: number;
  foeHealed: number;
  sequels: Sequels;
  fired: Trait[];
  /** It fells the champion with next to nothing to spare. */
  isCleanFinish?: true;
}

const countOf = (pips: number, doublings: number, isNothing: number): number =>
  isNothing ? 0 : Math.max(0, pips) * 2 ** doublings;

function blowOf(attacker: Vitals, attackRoll: number, defender: Vitals, defenceRoll: number, times: number): Blow {
  const damage = times * damageOf(attacker, attackRoll, defender, defenceRoll);
  return { attackRoll, attack: attacker.attack, defenceRoll, strength: defender.strength, times, damage, lands: true };
}

function changesIn(scene: Scene, traits: Trait[], fired: Trait[]): Changes {
  const changes = { ...NO_CHANGES };
  for (const trait of traits) {
    if (!trait.changes) continue;
    for (const [condition, change, by] of trait.changes) {
      if (!CONDITIONS[condition](scene, null)) continue;
      changes[change] += by;
      if (!fired.includes(trait)) fired.push(trait);
    }
  }
  return changes;
}

function sequelsIn(scene: Scene, answer: Answer, traits: Trait[], fired: Trait[]): Sequels {
  const sequels = { ...NO_SEQUELS };
  for (const trait of traits) {
    if (!trait.sequels) continue;
    for (const [condition, sequel, by] of trait.sequels) {
      if (!CONDITIONS[condition](scene, answer)) continue;
      sequels[sequel] += by;
      if (!fired.includes(trait)) fired.push(trait);
    }
  }
  return sequels;
}

function blowsIn(scene: Scene, changes: Changes): [yours: Blow, theirs: Blow] {
  const { you, foe, strike, guard, spare, lastStrike } = scene;
  const lent = changes.guardToStrike * guard + changes.lastToStrike * lastStrike + changes.spareToStrike * spare;
  const strikeRoll = countOf(strike + scene.edge + changes.strikePips + lent, changes.doubleStrike, changes.noStrike);
  const guardPips = guard + scene.brace + changes.guardPips + changes.spareToGuard * spare;
  const guardRoll = countOf(guardPips, changes.doubleGuard, changes.noGuard);
  const attackRoll = countOf(scene.attackDie + changes.attackPips, changes.doubleAttack, changes.noAttack);
  const defenceRoll = countOf(scene.defenceDie + changes.defencePips, changes.doubleDefence, changes.noDefence);
  return [
    blowOf(you, strikeRoll, foe, defenceRoll, 1 + changes.extraStrikes),
    blowOf(foe, attackRoll, you, guardRoll, 1),
  ];
}

/** Nobody is healed past full health, or once fallen. */
function healing({ health, mostHealth }: Vitals, lost: number, offered: number): number {
  return lost >= health ? 0 : Math.min(offered, mostHealth - health + lost);
}

/** The two blows. Then come healing, if you still stand, and poison and thorns, if the champion does too. */
export function exchangeIn(scene: Scene, traits: Trait[]): Exchange {
  const { you, foe } = scene;
  const fired: Trait[] = [];
  const changes = changesIn(scene, traits, fired);
  const [yours, theirs] = blowsIn(scene, changes);
  const foeStrikesFirst = changes.foeStrikesFirst > 0;
  const foeStands = yours.damage < foe.health;
  theirs.lands = foeStrikesFirst || foeStands;
  const taken = theirs.lands ? theirs.damage + changes.sting : 0;
  const stands = taken < you.health;
  yours.lands = stands || !foeStrikesFirst;

  const answer = theirs.lands ? (theirs.damage > 0 ? 'wounded' : 'blocked') : null;
  const sequels = stands ? sequelsIn(scene, answer, traits, fired) : NO_SEQUELS;
  const guardToSpare = Math.max(0, theirs.defenceRoll * theirs.strength - theirs.attackRoll * theirs.attack);
  const harm = sequels.harm + sequels.thorns * guardToSpare + sequels.poison + scene.poison;
  const dealt = (yours.lands ? yours.damage : 0) + (stands && foeStands ? harm : 0);
  const healed = healing(you, taken, sequels.heal);
  const foeHealed = healing(foe, dealt, sequels.foeHeal + sequels.foeDrain * taken);
  return { yours, theirs, foeStrikesFirst, dealt, taken, healed, foeHealed, sequels, fired };
}

export const finishesCleanly = (dealt: number, foeHealth: number): boolean =>
  dealt >= foeHealth && dealt <= foeHealth + CLEAN_FINISH.within;

/** Kept apart from the sums, which a search does once for a hand, whatever health the champion has left by then. */
export function withItsFinish(exchange: Exchange, { you, foe }: Pick<Scene, 'you' | 'foe'>): Exchange {
  const { dealt, taken, sequels } = exchange;
  if (taken >= you.health || !finishesCleanly(dealt, foe.health)) return exchange;
  return { ...exchange, isCleanFinish: true, healed: healing(you, taken, sequels.heal + CLEAN_FINISH.heal) };
}

/** What an exchange adds to a purse. A tax takes no more than is there. */
export const goldFrom = ({ sequels }: Exchange, purse: number): number => Math.max(0, purse + sequels.gold) - purse;

export function blowsInOrder({ yours, theirs, foeStrikesFirst }: Exchange): Blow[] {
  return foeStrikesFirst ? [theirs, yours] : [yours, theirs];
}
