import { at } from '../../../../../core/lists';
import { FACES } from '../../../common/rules/dice';
import type { Table } from '../schema';
import type { Tool } from './traits';

export interface Handling {
  type: Tool;
  /** Its place in the hand. A jinx is cast on the champion's attack die, and has 0 here. */
  die: number;
}

/** These throw a die afresh. */
export function isGamble(tool: Tool): boolean {
  return tool === 'reroll' || tool === 'keep' || tool === 'jinx';
}

/** `thrown` is the face that comes up, for a gamble. */
export function handled(table: Table, { type, die }: Handling, thrown: number): Table {
  const { hand, attackDie } = table;
  const face = at(hand, die);
  const showing = (next: number): Table => ({ ...table, hand: hand.with(die, next) });
  switch (type) {
    case 'reroll':
      return showing(thrown);
    case 'flip':
      return showing(FACES.length + 1 - face);
    case 'raise':
      return showing(Math.min(FACES.length, face + 1));
    case 'copy':
      return showing(Math.max(...hand.toSpliced(die, 1)));
    case 'swap':
      return { ...showing(attackDie), attackDie: face };
    case 'keep':
      return { ...showing(thrown), kept: face };
    case 'jinx':
      return { ...table, attackDie: thrown };
  }
}

/** The uses of a tool that could change something. One die at a time can be kept. */
export function handlingsOf(type: Tool, table: Table): Handling[] {
  if (type === 'jinx') return [{ type, die: 0 }];
  if (type === 'keep' && table.kept > 0) return [];
  return table.hand
    .map((_, die) => ({ type, die }))
    .filter(
      (handling) => isGamble(type) || handled(table, handling, 0).hand[handling.die] !== table.hand[handling.die],
    );
}
