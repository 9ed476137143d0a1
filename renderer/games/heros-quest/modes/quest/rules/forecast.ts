import { range } from '../../../../../core/lists';
import { D20 } from '../../../common/content/rule-sets';
import type { Dice } from '../../../common/rules/moves';
import type { Happening } from '../happenings';
import type { Seen } from '../schema';
import type { Deed } from './deeds';
import { fightOf } from './fight';

export interface Outcome {
  chance: number;
  happenings: Happening[];
}

/** Every way that a deed can go, with its exact chance. It is rehearsed once for each band of each die that it rolls. */
export function outcomesOf(journey: Seen, deed: Deed, rolls: number[] = [], chance = 1): Outcome[] {
  const asked: [least: number, most: number][] = [];
  const dice: Dice = { between: (least, most) => rolls[asked.push([least, most]) - 1] ?? least };
  const fight = fightOf(journey, dice);
  if (!fight) return [];
  const { chances } = fight.hero.kit;
  const happenings = fight.play(deed);
  const next = asked[rolls.length];
  if (!next) return [{ chance, happenings }];

  const [least, most] = next;
  const sides = most - least + 1;
  const ways = most === D20[1] ? chances : range(sides).map((face) => ({ upTo: least + face, faces: 1 }));
  return ways.flatMap(({ upTo, faces }) => outcomesOf(journey, deed, [...rolls, upTo], (chance * faces) / sides));
}

export function chanceThat(outcomes: Outcome[], holds: (happening: Happening) => boolean): number {
  return outcomes.reduce((total, { chance, happenings }) => total + (happenings.some(holds) ? chance : 0), 0);
}

/** The chance of each total that some amount can come to, from the lowest. */
export function spreadOf(outcomes: Outcome[], amountIn: (happening: Happening) => number): [number, number][] {
  const spread = new Map<number, number>();
  for (const { chance, happenings } of outcomes) {
    const amount = happenings.reduce((total, happening) => total + amountIn(happening), 0);
    spread.set(amount, (spread.get(amount) ?? 0) + chance);
  }
  return [...spread].sort(([a], [b]) => a - b);
}
