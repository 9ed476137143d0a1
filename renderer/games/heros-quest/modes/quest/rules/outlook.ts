import { range } from '../../../../../core/lists';
import { D20 } from '../../../common/content/rule-sets';
import { chancesOf } from '../../../common/rules/chances';
import type { Dice } from '../../../common/rules/moves';
import type { Deed, Happening } from './field';
import { monsterFightOf, type Seen } from './moves';

export interface Outcome {
  chance: number;
  happenings: Happening[];
}

/** Every way that a deed can go, with its exact chance. It is rehearsed once for each band of each die that it rolls. */
export function outcomesOf(journey: Seen, deed: Deed, rolls: number[] = [], chance = 1): Outcome[] {
  const asked: [least: number, most: number][] = [];
  const dice: Dice = { between: (least, most) => rolls[asked.push([least, most]) - 1] ?? least };
  const fight = monsterFightOf(journey, dice);
  if (!fight) return [];
  const { heroClass } = fight.hero;
  const happenings = fight.play(deed);
  const next = asked[rolls.length];
  if (!next) return [{ chance, happenings }];

  const [least, most] = next;
  const sides = most - least + 1;
  const ways =
    most === D20[1]
      ? chancesOf(fight.rules[heroClass].attack)
      : range(sides).map((face) => ({ upTo: least + face, faces: 1 }));
  return ways.flatMap(({ upTo, faces }) => outcomesOf(journey, deed, [...rolls, upTo], (chance * faces) / sides));
}

export function chanceThat(outcomes: Outcome[], holds: (happening: Happening) => boolean): number {
  return outcomes.reduce((total, { chance, happenings }) => total + (happenings.some(holds) ? chance : 0), 0);
}
