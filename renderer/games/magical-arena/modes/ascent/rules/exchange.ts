import { damageOf, type Vitals } from '../../../common/rules/player';
import { CONDITIONS, NO_CHANGES, NO_SEQUELS, type Scene, type Sequels, type Trait } from './traits';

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

/** All that a placing of the dice leads to. There is no chance left in it, so it can be shown beforehand. */
export interface Exchange {
  yours: Blow;
  theirs: Blow;
  foeStrikesFirst: boolean;
  /** Poison and thorns included. */
  dealt: number;
  taken: number;
  healed: number;
  foeHealed: number;
  sequels: Sequels;
  /** The face that stays for the next round, or 0. */
  kept: number;
  fired: Trait[];
}

function blowOf(attacker: Vitals, attackPips: number, defender: Vitals, defencePips: number, times: number): Blow {
  const [attackRoll, defenceRoll] = [Math.max(0, attackPips), Math.max(0, defencePips)];
  const damage = times * damageOf(attacker, attackRoll, defender, defenceRoll);
  return { attackRoll, attack: attacker.attack, defenceRoll, strength: defender.strength, times, damage, lands: true };
}

function blowsIn(
  scene: Scene,
  traits: Trait[],
  fired: Trait[],
): Pick<Exchange, 'yours' | 'theirs' | 'foeStrikesFirst'> {
  const changes = { ...NO_CHANGES };
  for (const trait of traits)
    for (const [condition, change, by] of trait.changes ?? []) {
      if (!CONDITIONS[condition](scene)) continue;
      changes[change] += by;
      if (condition !== 'always' && !fired.includes(trait)) fired.push(trait);
    }

  const { you, foe, spare } = scene;
  const strike = scene.strike + changes.strikePips + Math.ceil(spare * changes.spareToStrike);
  const guard = scene.guard + changes.guardPips + Math.ceil(spare * changes.spareToGuard);
  const yours = blowOf(you, strike, foe, scene.defenceDie + changes.defencePips, 1 + changes.extraStrikes);
  const theirs = blowOf(foe, scene.attackDie + changes.attackPips, you, guard, 1);
  const foeStrikesFirst = changes.foeStrikesFirst > 0;
  if (foeStrikesFirst) yours.lands = theirs.damage < you.health;
  else theirs.lands = yours.damage < foe.health;
  return { yours, theirs, foeStrikesFirst };
}

function sequelsIn(scene: Scene, theirs: Blow, traits: Trait[], fired: Trait[]): Sequels {
  const sequels = { ...NO_SEQUELS };
  for (const trait of traits)
    for (const [condition, sequel, by] of trait.sequels ?? []) {
      const holds =
        condition === 'blocked' || condition === 'wounded'
          ? theirs.lands && (theirs.damage === 0) === (condition === 'blocked')
          : CONDITIONS[condition](scene);
      if (!holds) continue;
      sequels[sequel] += by;
      if (!fired.includes(trait)) fired.push(trait);
    }
  return sequels;
}

/** Nobody is healed past full health, or once fallen. */
function healing({ health, mostHealth }: Vitals, lost: number, offered: number): number {
  return lost >= health ? 0 : Math.min(offered, mostHealth - health + lost);
}

/** The two blows, and then, if you still stand, poison, thorns and healing. */
export function exchangeIn(scene: Scene, traits: Trait[]): Exchange {
  const { you, foe } = scene;
  const fired: Trait[] = [];
  const { yours, theirs, foeStrikesFirst } = blowsIn(scene, traits, fired);
  const taken = theirs.lands ? theirs.damage : 0;
  const stands = taken < you.health;
  const sequels = stands ? sequelsIn(scene, theirs, traits, fired) : NO_SEQUELS;

  const guardToSpare = Math.max(0, theirs.defenceRoll * theirs.strength - theirs.attackRoll * theirs.attack);
  const harm = sequels.harm + Math.ceil(sequels.thorns * guardToSpare) + sequels.poison + scene.poison;
  const dealt = (yours.lands ? yours.damage : 0) + (stands ? harm : 0);
  return {
    yours,
    theirs,
    foeStrikesFirst,
    dealt,
    taken,
    healed: healing(you, taken, sequels.heal),
    foeHealed: healing(foe, dealt, sequels.foeHeal + sequels.foeDrain * taken),
    sequels,
    kept: sequels.keepGuard && scene.guard,
    fired,
  };
}

export function blowsInOrder({ yours, theirs, foeStrikesFirst }: Exchange): Blow[] {
  return foeStrikesFirst ? [theirs, yours] : [yours, theirs];
}
