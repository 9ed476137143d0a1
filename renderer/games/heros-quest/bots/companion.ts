import { at, bestOf, sum } from '../../../core/lists';
import type { Random } from '../../../core/random';
import { CLASSES } from '../content/rule-sets';
import { GUARDS, powerOf } from '../content/skills';
import { costOf, legalDeeds } from '../journey/deeds';
import type { Encounter } from '../journey/encounter';
import type { Deed } from '../journey/field';
import { type Choice, choicesOf } from '../journey/journey';
import { Monster } from '../journey/monster';
import type { Seen } from '../journey/moves';
import { facesDealing } from '../rules/chances';
import type { Hero } from '../rules/hero';

// Appeal is counted in points of damage dealt.
const USUAL_BLOW = 3.5;
const FELLING = 4;
const RESCUE = 6;
/** A point of damage prevented or healed. */
const SAFETY = 0.55;
const ENERGY = 0.6;
const WHIM = 0.8;

const threatOf = (monster: Monster): number => sum(CLASSES.map((hero) => monster.threatTo(hero)));

function appealOfBlow({ rules, hero }: Encounter, monster: Monster, bonus = 0): number {
  const fellingChance = facesDealing(rules, hero, monster.health + monster.block - monster.mark - bonus) / 20;
  const dealt = Math.min(monster.health, USUAL_BLOW * hero.force + monster.mark + bonus);
  return dealt + fellingChance * (FELLING + SAFETY * threatOf(monster)) + 8 / (monster.health + 4);
}

function appealOfSparing(encounter: Encounter, hero: Hero, damage: number): number {
  const threat = encounter.threatTo(hero);
  const rescues = threat >= hero.health && threat - damage < hero.health;
  return SAFETY * Math.min(threat, damage) + (rescues ? RESCUE : 0);
}

function appealOfHindering(encounter: Encounter, monster: Monster, most: number): number {
  return sum(
    encounter.heroes.map((hero) => appealOfSparing(encounter, hero, Math.min(most, monster.threatTo(hero.heroClass)))),
  );
}

function appealOfHealing(encounter: Encounter, hero: Hero, health: number): number {
  const healed = Math.min(hero.wounds, health);
  const rescues = encounter.isDoomed(hero) && encounter.threatTo(hero) < hero.health + healed;
  return SAFETY * healed * (2 * hero.health < hero.maxHealth ? 1.3 : 0.8) + (rescues ? RESCUE : 0);
}

function appealAgainst(encounter: Encounter, { type }: Deed, monster: Monster): number {
  const blow = appealOfBlow(encounter, monster);
  const roundsLeft = Math.min(4, monster.health / 10);
  const stopping = (): number =>
    appealOfHindering(encounter, monster, monster.isBoss ? (monster.intent?.power ?? 0) / 2 : Infinity);
  switch (type) {
    case 'guard':
      return appealOfHindering(encounter, monster, monster.intent?.target ? GUARDS.ranger.power : 2);
    case 'parley':
      return stopping();
    case 'pinning-shot':
      return blow + 0.8 * stopping();
    case 'double-shot':
    case 'execute':
    case 'reckless-swing':
      return appealOfBlow(encounter, monster, USUAL_BLOW) - (type === 'double-shot' ? 0 : 1.5);
    case 'barbed-arrow':
    case 'hunters-mark':
      return blow + 1.5 * roundsLeft;
    case 'siphon':
      return blow + Math.max(...encounter.heroes.map((hero) => appealOfHealing(encounter, hero, USUAL_BLOW)));
    default:
      return blow;
  }
}

function appealOfGuarding(encounter: Encounter, ward: Hero, block: number): number {
  const { hero } = encounter;
  if (hero.heroClass === 'mage' || ward === hero) return appealOfSparing(encounter, ward, block);
  const canBear = encounter.threatTo(hero) + encounter.threatTo(ward) - block < hero.health;
  return canBear ? SAFETY * Math.min(block, encounter.threatTo(ward)) + (encounter.isDoomed(ward) ? RESCUE : 0) : 0;
}

function appealAmongFriends(encounter: Encounter, { type }: Deed, target: Hero): number {
  const { hero, heroes, monsters } = encounter;
  switch (type) {
    case 'volley':
    case 'firestorm':
    case 'cleave':
      return 0.8 * sum(monsters.map((monster) => appealOfBlow(encounter, monster)));
    case 'guard':
      return appealOfGuarding(encounter, target, GUARDS[hero.heroClass].power);
    case 'roar':
      return Math.max(...heroes.map((ward) => appealOfGuarding(encounter, ward, powerOf(type))));
    case 'heal':
      return appealOfHealing(encounter, target, encounter.rules.heal[0] + 1);
    case 'healing-rain':
      return sum(heroes.map((each) => appealOfHealing(encounter, each, powerOf(type))));
    case 'second-wind':
      return appealOfHealing(encounter, hero, powerOf(type));
    case 'second-dawn':
      return 2 * RESCUE;
    case 'health-potion':
      return hero.health <= 0.35 * hero.maxHealth ? appealOfHealing(encounter, hero, hero.potionWorth('health')) : 0;
    case 'pick-up-arrows':
      return hero.shortfall(0, 1) ? 4 : 0;
    default:
      return type === 'rest' ? 1 : 0;
  }
}

/** Rules of thumb: fell what can be felled, save a friend who would fall, and otherwise do the most harm. */
export function appealOf(encounter: Encounter, deed: Deed): number {
  const target = encounter.targetOf(deed);
  const { energy, special = 0 } = costOf(encounter.hero.heroClass, deed.type);
  const appeal =
    target instanceof Monster ? appealAgainst(encounter, deed, target) : appealAmongFriends(encounter, deed, target);
  return appeal - ENERGY * energy - 0.2 * special;
}

export function companionsDeed(encounter: Encounter, random: Random): Deed {
  return bestOf(legalDeeds(encounter), (deed) => appealOf(encounter, deed) + (WHIM * random.between(0, 9)) / 10);
}

/** Sleeps when badly hurt, takes the quiet way, and otherwise pleases itself. */
export function companionsChoice(journey: Seen, random: Random): Choice {
  const { stage, party } = journey;
  const choices = choicesOf(journey);
  if (stage.kind === 'fork') return { type: 'quiet-way' };
  if (stage.kind !== 'camp') return random.pick(choices);
  const { value, most } = party[at(stage.waiting, 0)].hero.health;
  const lessons = choices.filter(({ type }) => type === 'learn');
  return 2 * value < most || lessons.length === 0 ? { type: 'sleep' } : random.pick(lessons);
}
