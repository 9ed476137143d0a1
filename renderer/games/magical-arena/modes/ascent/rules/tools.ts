import { at } from '../../../../../core/lists';
import { FACES } from '../../../common/rules/dice';
import type { Shown, Table } from '../schema';
import type { Tool } from './traits';
export interface Handling {
  type: Tool;
  /** Its place in the hand. A jinx is cast on the next attack die, and has 0 here. */
  die: number;
}

/** These throw a die afresh. */
export const isGamble = (tool: Tool): boolean => tool === 'reroll' || tool === 'keep' || tool === 'jinx';

/** `thrown` is the face that comes up, for a gamble. */
export function handled(table: Table, { type, die }: Handling, thrown: number): Table {
  const { hand, exchanges } = table;
  const [held, next] = [at(hand, die), at(exchanges, 0)];
  const showing = (face: number): Table => ({ ...table, hand: hand.with(die, { die: held.die, face }) });
  const attackingWith = (attackDie: number): Shown[] => exchanges.with(0, { ...next, attackDie });
  switch (type) {
    case 'reroll':
      return showing(thrown);
    case 'flip':
      return showing(FACES.length + 1 - held.face);
    case 'raise':
      return showing(Math.min(FACES.length, held.face + 1));
    case 'copy':
      return showing(Math.max(...hand.toSpliced(die, 1).map(({ face }) => face)));
    case 'swap':
      return { ...showing(next.attackDie), exchanges: attackingWith(held.face) };
    case 'keep':
      return { ...showing(thrown), kept: [...table.kept, held.face] };
    case 'jinx':
      return { ...table, exchanges: attackingWith(thrown) };
  }
}

/** The uses of a tool that could change something. */
export function handlingsOf(type: Tool, table: Table): Handling[] {
  if (type === 'jinx') return [{ type, die: 0 }];
  return table.hand
    .map((_, die) => ({ type, die }))
    .filter(
      ({ die }) => isGamble(type) || at(handled(table, { type, die }, 0).hand, die).face !== at(table.hand, die).face,
    );
}
