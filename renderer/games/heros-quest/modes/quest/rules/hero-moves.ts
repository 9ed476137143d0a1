import { bestOf } from '../../../../../core/lists';
import type { Move } from '../../../common/rules/moves';
import type { Adventurer } from './adventurer';
import { isAnAttack, isRecovery, targetsOf } from './deeds';
import type { Field, Fighter } from './field';
import { land, stop, turnOn, weaken } from './hits';
import type { KnownMove } from './kit';
import { Monster } from './monster';
import { bearsAGrudge, enemyOf, sway } from './trust';

/** The hero's class makes these moves as it does in a match, and what it did is reported. */
function asInAMatch(field: Field, hero: Adventurer, move: Move, target: Adventurer): void {
  const event = hero.perform(move, target, field.dice);
  if (event.type === 'rested') {
    field.report(hero, 'health', event.health);
    return field.report(hero, 'energy', event.energy);
  }
  field.report(hero, 'energy', -1, 'cost');
  if (event.type === 'gathered') field.report(hero, 'special', event.arrows);
  if (event.type === 'drank') {
    field.report(hero, `${event.potion}Potions`, -1);
    field.report(hero, event.potion, event.amount);
  }
  if (event.type === 'healed') {
    field.report(target, 'health', event.health);
    // Friends need no truce.
    if (!field.isLast) target.endTruce();
    else if (target !== hero) field.note({ type: 'allied', who: hero.id, target: target.id });
  }
}

/** Rolls the hero's weapon, and returns the damage that it is worth. */
function roll(field: Field, hero: Adventurer, foe: Fighter): number {
  const { energy, specialLeft } = hero;
  const { roll: face, band, damage, doubled } = hero.rollBlow(field.dice);
  field.note({
    type: 'rolled',
    who: hero.id,
    target: foe.id,
    roll: face,
    band: band === 'miss' && damage > 0 ? 'scratch' : band,
    doubled,
  });
  field.report(hero, 'energy', hero.energy - energy);
  field.report(hero, 'special', hero.specialLeft - specialLeft);
  return damage;
}

/** Returns whether anything landed. */
function attack(field: Field, hero: Adventurer, foe: Fighter, move: KnownMove): boolean {
  let hasLanded = false;
  for (let nth = 0; nth < Math.max(1, move.rolls) && foe.isAlive; nth++) {
    const base = move.rolls > 0 ? roll(field, hero, foe) : move.damage;
    const lost = base > 0 ? land(field, hero, foe, move, base + move.bonus) : null;
    if (lost === null) continue;
    hasLanded = true;
    if (!move.siphons) continue;
    const friends = field.friendsOf(hero).filter(({ id }) => !bearsAGrudge(hero, id));
    field.mend(
      bestOf(friends, ({ wounds }) => wounds),
      lost,
    );
  }
  return hasLanded;
}

function assail(field: Field, hero: Adventurer, foe: Fighter, move: KnownMove): void {
  // A volley may still be in the air when a boss's fall scatters its minions.
  if (foe instanceof Monster && foe.hasFled) return;
  const isAnAmbush = !(foe instanceof Monster) && field.heroes.length > 2 && enemyOf(foe.id, field.party) !== hero.id;
  if ((isAnAttack(move) && !attack(field, hero, foe, move)) || !foe.isAlive) return;
  if (isAnAmbush && isAnAttack(move)) sway(field, foe, hero, 'ambush');
  if (move.bleeding > 0) field.afflict(foe, 'bleeding', move.bleeding);
  if (move.mark > 0) field.afflict(foe, 'mark', move.mark);
  if (move.weakens > 0) weaken(field, foe, move.weakens);
  if (move.stops) stop(field, foe);
  if (move.opening > 0 && !foe.openedBy) {
    field.afflict(foe, 'opening', move.opening);
    foe.openedBy = hero.id;
  }
}

function tend(field: Field, hero: Adventurer, friend: Fighter, move: KnownMove): void {
  if (move.heals > 0 && friend.isAlive) field.mend(friend, move.heals);
  else if (move.heals > 0) field.raise(friend, move.heals);
  if (!move.draws) return field.afflict(friend, 'block', move.block);
  for (const monster of field.monsters) if (monster.intent?.target === friend.id) turnOn(field, monster, hero);
}

function shove(field: Field, hero: Adventurer): void {
  const friends = field.friendsOf(hero).filter((friend) => friend !== hero);
  if (friends.length === 0) return;
  const friend = bestOf(friends, ({ health }) => health);
  const turned = field.monsters.filter((each) => each.intent?.target === hero.id && turnOn(field, each, friend));
  if (turned.length > 0) sway(field, friend, hero, 'shove');
}

/** Makes a move that is allowed. One that picks no target has none. */
export function perform(field: Field, hero: Adventurer, move: KnownMove, target: Fighter | undefined): void {
  const { action } = move;
  if (isRecovery(action)) return asInAMatch(field, hero, { type: action }, hero);
  if (action === 'heal' && target && !(target instanceof Monster))
    return asInAMatch(field, hero, { type: action, target: target.id }, target);

  const targets = target ? [target] : move.draws ? field.friendsOf(hero) : targetsOf(field, hero, move);
  field.gainEnergy(hero, -move.energy, 'cost');
  field.gainSpecial(hero, -move.special, 'cost');
  field.sting(hero, move.blood, 'cost');
  const apply = move.at === 'foe' || move.at === 'foes' ? assail : tend;
  for (const each of targets) apply(field, hero, each, move);
  if (move.draws) field.afflict(hero, 'block', move.block);
  if (move.shoves) shove(field, hero);
  field.gainSpecial(hero, move.rage);
}
