import { at, bestOf, sum } from '../../../../../core/lists';
import type { Random } from '../../../../../core/random';
import { CLASSES } from '../../../common/content/rule-sets';
import { facesDealing } from '../../../common/rules/chances';
import type { Hero } from '../../../common/rules/hero';
import { GUARDS, powerOf } from '../content/skills';
import { costOf, legalDeeds } from '../rules/deeds';
import type { Deed } from '../rules/field';
import { type Choice, choicesOf } from '../rules/journey';
import { Monster } from '../rules/monster';
import type { MonsterFight } from '../rules/monster-fight';
import type { Seen } from '../rules/moves';

// Appeal is counted in points of damage dealt.
const USUAL_BLOW = 3.5;
const FELLING = 4;
const RESCUE = 6;
/** A point of damage prevented or healed. */
const SAFETY = 0.55;
const ENERGY = 0.6;
const WHIM = 0.8;

const threatOf = (monster: Monster): number => sum(CLASSES.map((hero) => monster.threatTo(hero)));

function appealOfBlow({ rules, hero }: MonsterFight, monster: Monster, bonus = 0): number {
  const fellingChance = facesDealing(rules, hero, monster.health + monster.block - monster.mark - bonus) / 20;
  const dealt = Math.min(monster.health, USUAL_BLOW * hero.force + monster.mark + bonus);
  return dealt + fellingChance * (FELLING + SAFETY * threatOf(monster)) + 8 / (monster.health + 4);
}

function appealOfSparing(fight: MonsterFight, hero: Hero, damage: number): number {
  const threat = fight.threatTo(hero);
  const rescues = threat >= hero.health && threat - damage < hero.health;
  return SAFETY * Math.min(threat, damage) + (rescues ? RESCUE : 0);
}

function appealOfHindering(fight: MonsterFight, monster: Monster, most: number): number {
  return sum(
    fight.heroes.map((hero) => appealOfSparing(fight, hero, Math.min(most, monster.threatTo(hero.heroClass)))),
  );
}

function appealOfHealing(fight: MonsterFight, hero: Hero, health: number): number {
  const healed = Math.min(hero.wounds, health);
  const rescues = fight.isDoomed(hero) && fight.threatTo(hero) < hero.health + healed;
  return SAFETY * healed * (2 * hero.health < hero.maxHealth ? 1.3 : 0.8) + (rescues ? RESCUE : 0);
}

function appealAgainst(fight: MonsterFight, { type }: Deed, monster: Monster): number {
  const blow = appealOfBlow(fight, monster);
  const roundsLeft = Math.min(4, monster.health / 10);
  const stopping = (): number =>
    appealOfHindering(fight, monster, monster.isBoss ? (monster.intent?.power ?? 0) / 2 : Infinity);
  switch (type) {
    case 'guard':
      return appealOfHindering(fight, monster, monster.intent?.target ? GUARDS.ranger.power : 2);
    case 'parley':
      return stopping();
    case 'pinning-shot':
      return blow + 0.8 * stopping();
    case 'double-shot':
    case 'execute':
    case 'reckless-swing':
      return appealOfBlow(fight, monster, USUAL_BLOW) - (type === 'double-shot' ? 0 : 1.5);
    case 'barbed-arrow':
    case 'hunters-mark':
      return blow + 1.5 * roundsLeft;
    case 'siphon':
      return blow + Math.max(...fight.heroes.map((hero) => appealOfHealing(fight, hero, USUAL_BLOW)));
    default:
      return blow;
  }
}

function appealOfGuarding(fight: MonsterFight, ward: Hero, block: number): number {
  const { hero } = fight;
  if (hero.heroClass === 'mage' || ward === hero) return appealOfSparing(fight, ward, block);
  const canBear = fight.threatTo(hero) + fight.threatTo(ward) - block < hero.health;
  return canBear ? SAFETY * Math.min(block, fight.threatTo(ward)) + (fight.isDoomed(ward) ? RESCUE : 0) : 0;
}

function appealAmongFriends(fight: MonsterFight, { type }: Deed, target: Hero): number {
  const { hero, heroes, monsters } = fight;
  switch (type) {
    case 'volley':
    case 'firestorm':
    case 'cleave':
      return 0.8 * sum(monsters.map((monster) => appealOfBlow(fight, monster)));
    case 'guard':
      return appealOfGuarding(fight, target, GUARDS[hero.heroClass].power);
    case 'roar':
      return Math.max(...heroes.map((ward) => appealOfGuarding(fight, ward, powerOf(type))));
    case 'heal':
      return appealOfHealing(fight, target, fight.rules.heal[0] + 1);
    case 'healing-rain':
      return sum(heroes.map((each) => appealOfHealing(fight, each, powerOf(type))));
    case 'second-wind':
      return appealOfHealing(fight, hero, powerOf(type));
    case 'second-dawn':
      return 2 * RESCUE;
    case 'health-potion':
      return hero.health <= 0.35 * hero.maxHealth ? appealOfHealing(fight, hero, hero.potionWorth('health')) : 0;
    case 'pick-up-arrows':
      return hero.shortfall(0, 1) ? 4 : 0;
    default:
      return type === 'rest' ? 1 : 0;
  }
}

/** Rules of thumb: fell what can be felled, save a friend who would fall, and otherwise do the most harm. */
export function appealOf(fight: MonsterFight, deed: Deed): number {
  const target = fight.targetOf(deed);
  const { energy, special = 0 } = costOf(fight.hero.heroClass, deed.type);
  const appeal =
    target instanceof Monster ? appealAgainst(fight, deed, target) : appealAmongFriends(fight, deed, target);
  return appeal - ENERGY * energy - 0.2 * special;
}

export function normalDeed(fight: MonsterFight, random: Random): Deed {
  return bestOf(legalDeeds(fight), (deed) => appealOf(fight, deed) + (WHIM * random.between(0, 9)) / 10);
}

/** Sleeps when badly hurt, takes the quiet way, and otherwise pleases itself. */
export function normalChoice(journey: Seen, random: Random): Choice {
  const { stage, party } = journey;
  const choices = choicesOf(journey);
  if (stage.kind === 'fork') return { type: 'quiet-way' };
  if (stage.kind !== 'camp') return random.pick(choices);
  const { value, most } = party[at(stage.waiting, 0)].hero.health;
  const lessons = choices.filter(({ type }) => type === 'learn');
  return 2 * value < most || lessons.length === 0 ? { type: 'sleep' } : random.pick(lessons);
}
