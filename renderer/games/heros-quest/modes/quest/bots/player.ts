import type { Random } from '../../../../../core/random';
import type { HeroClass } from '../../../common/content/rule-sets';
import type { Adventurer } from '../rules/adventurer';
import type { Choice } from '../rules/choices';
import { type Deed, picksATarget, shortfallOf, targetsOf } from '../rules/deeds';
import type { Fighter } from '../rules/field';
import type { Fight } from '../rules/fight';
import type { KnownMove } from '../rules/kit';
import { Monster } from '../rules/monster';
import { bearsAGrudge, enemyOf } from '../rules/trust';
import type { Seen } from '../schema';

/** A way of playing one hero. It is given chance of its own, and never the journey's. */
export interface Player {
  deed(fight: Fight, random: Random): Deed;
  choice(journey: Seen, hero: HeroClass, random: Random): Choice;
}

/** A deed that is open to a hero. A move that picks no target has all that it reaches. */
export interface Option {
  move: KnownMove;
  targets: Fighter[];
}

export const deedOf = ({ move, targets: [target] }: Option): Deed =>
  picksATarget(move) && target ? { type: move.action, target: target.id } : { type: move.action };

/** A companion does nothing for one against whom it bears a grudge, and at the end turns on the less trusted rival. */
function willAimAt(fight: Fight, hero: Adventurer, move: KnownMove, target: Fighter): boolean {
  if (target instanceof Monster || target === hero) return true;
  if (!fight.isLast) return !bearsAGrudge(hero, target.id);
  return move.at !== 'foe' || fight.foesOf(hero).length < 2 || target.id === enemyOf(hero.id, fight.party);
}

/** What the hero whose turn it is may do, less what trust forbids to a companion. */
export function optionsOf(fight: Fight): Option[] {
  const { hero } = fight;
  const isFree = fight.setting.seats[hero.id].player === 'person';
  const options: Option[] = [];
  for (const move of hero.kit.moves) {
    if (shortfallOf(hero, move)) continue;
    const targets = targetsOf(fight, hero, move);
    if (!picksATarget(move)) {
      if (targets.length > 0) options.push({ move, targets });
      continue;
    }
    for (const target of targets)
      if (isFree || willAimAt(fight, hero, move, target)) options.push({ move, targets: [target] });
  }
  return options;
}
