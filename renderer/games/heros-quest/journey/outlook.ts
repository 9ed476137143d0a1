import { range } from '../../../core/lists';
import { D20 } from '../content/rule-sets';
import { chancesOf } from '../rules/chances';
import type { Dice } from '../rules/moves';
import type { Deed, Happening } from './field';
import { encounterOf, type Seen } from './moves';

export interface Outcome {
  chance: number;
  happenings: Happening[];
}

/** Every way that a deed can go, with its exact chance. It is rehearsed once for each band of each die that it rolls. */
export function outcomesOf(journey: Seen, deed: Deed, rolls: number[] = [], chance = 1): Outcome[] {
  const asked: [least: number, most: number][] = [];
  const dice: Dice = { between: (least, most) => rolls[asked.push([least, most]) - 1] ?? least };
  const encounter = encounterOf(journey, dice);
  if (!encounter) return [];
  const { heroClass } = encounter.hero;
  const happenings = encounter.play(deed);
  const next = asked[rolls.length];
  if (!next) return [{ chance, happenings }];

  const [least, most] = next;
  const sides = most - least + 1;
  const ways =
    most === D20[1]
      ? chancesOf(encounter.rules[heroClass].attack)
      : range(sides).map((face) => ({ upTo: least + face, faces: 1 }));
  return ways.flatMap(({ upTo, faces }) => outcomesOf(journey, deed, [...rolls, upTo], (chance * faces) / sides));
}

export function chanceThat(outcomes: Outcome[], holds: (happening: Happening) => boolean): number {
  return outcomes.reduce((total, { chance, happenings }) => total + (happenings.some(holds) ? chance : 0), 0);
}
