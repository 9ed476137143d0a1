import type { Refusal } from '../../../common/rules/moves';
import type { Technique } from '../content/techniques';
import type { Action } from '../happenings';
import type { Adventurer } from './adventurer';
import type { Field, Fighter } from './field';
import type { KnownMove } from './kit';
import { isAimedBlow, Monster } from './monster';

/** A hero's move in a fight. Its target is a hero's class, or a monster's ID. */
export interface Deed {
  type: Action;
  target?: string;
}

/** What a move may lack. */
export type Lack = 'energy' | 'arrows' | 'rage' | 'wounded' | 'threat' | 'finisher' | 'foe';

/** Those that are the match's own, and that the hero's class carries out. */
export const isRecovery = (action: Action): action is 'rest' | 'health-potion' | 'energy-potion' | 'pick-up-arrows' =>
  action === 'rest' || action === 'health-potion' || action === 'energy-potion' || action === 'pick-up-arrows';

export const isAnAttack = ({ rolls, damage }: Technique): boolean => rolls > 0 || damage > 0;
const isAHealing = ({ action, heals }: KnownMove): boolean => action === 'heal' || heals > 0;

export const isProtective = (move: KnownMove): boolean =>
  isAHealing(move) || move.block > 0 || move.weakens > 0 || move.stops || move.siphons;

export const canAfford = (hero: Adventurer, { energy, special }: Technique): boolean =>
  hero.energy >= energy && hero.specialLeft >= special;

function foesFor(field: Field, hero: Adventurer, move: KnownMove): Fighter[] {
  const foes = field.foesOf(hero);
  if (isAnAttack(move)) return foes;
  if (move.opening > 0)
    return field.heroes.length > (field.isLast ? 2 : 1) ? foes.filter(({ openedBy }) => !openedBy) : [];
  return foes.filter((foe) => !(foe instanceof Monster) || canBeHindered(field, foe, move));
}

function canBeHindered(field: Field, monster: Monster, { stops }: Technique): boolean {
  const { intent } = monster;
  return intent !== null && (intent.power > 0 || (stops && field.canStop(monster) && intent.act !== 'wind-up'));
}

function friendsFor(field: Field, hero: Adventurer, move: KnownMove): Fighter[] {
  // As in a match, a rival may be healed for the truce alone.
  if (field.isLast && move.action === 'heal') return field.heroes.filter((each) => each !== hero || each.wounds > 0);
  const friends =
    move.at === 'self' ? [hero] : move.at === 'anybody' && !field.isLast ? field.everyHero : field.friendsOf(hero);
  if (isAHealing(move)) return friends.filter(({ wounds }) => wounds > 0);
  const hasABlowToDraw = (friend: Adventurer): boolean =>
    field.monsters.some(({ intent }) => intent?.target === friend.id && isAimedBlow(intent.act));
  return friends.filter(
    (friend) =>
      field.isLast || (field.threatTo(friend) > 0 && (!move.draws || friend === hero || hasABlowToDraw(friend))),
  );
}

/** Those whom a move could do something to, whatever it costs. */
export function targetsOf(field: Field, hero: Adventurer, move: KnownMove): Fighter[] {
  if (isRecovery(move.action)) return [hero];
  return move.at === 'foe' || move.at === 'foes' ? foesFor(field, hero, move) : friendsFor(field, hero, move);
}

export const picksATarget = ({ at }: Technique): boolean => at === 'foe' || at === 'friend' || at === 'anybody';

/** Why a hero lacks the means for a move, or null. */
export function shortfallOf(hero: Adventurer, move: KnownMove): Refusal | Lack | null {
  if (isRecovery(move.action)) return hero.refusal({ type: move.action }, hero);
  if (hero.energy < move.energy) return 'energy';
  if (hero.specialLeft >= move.special) return null;
  return hero.id === 'ranger' ? 'arrows' : 'rage';
}

/** Why a hero cannot make a move at all, or null. */
export function refusalOf(field: Field, hero: Adventurer, move: KnownMove): Refusal | Lack | null {
  const shortfall = shortfallOf(hero, move);
  if (shortfall || targetsOf(field, hero, move).length > 0) return shortfall;
  if (isAHealing(move)) return 'wounded';
  if (move.at.startsWith('foe') && field.foesOf(hero).length === 0) return 'foe';
  return move.opening > 0 ? 'finisher' : 'threat';
}

export function deedsFor(field: Field, hero: Adventurer, move: KnownMove): Deed[] {
  if (refusalOf(field, hero, move)) return [];
  const type = move.action;
  return picksATarget(move) ? targetsOf(field, hero, move).map(({ id }) => ({ type, target: id })) : [{ type }];
}

export const legalDeeds = (field: Field, hero: Adventurer): Deed[] =>
  hero.kit.moves.flatMap((move) => deedsFor(field, hero, move));

export function moveOf({ kit, name }: Adventurer, { type }: Deed): KnownMove {
  const move = kit.moves.find(({ action }) => action === type);
  if (!move) throw new Error(`${name} does not know ${type}`);
  return move;
}
