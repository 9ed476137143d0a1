import type { Random } from '../../../../core/random';

export const FACES = [1, 2, 3, 4, 5, 6];

export type Side = 'a' | 'b';
export const SIDES: Side[] = ['a', 'b'];
export const rivalOf = (side: Side): Side => (side === 'a' ? 'b' : 'a');

/** All the chance in a battle, so that a test or a command can supply its own. */
export interface Dice {
  rollDie(): number;
  tossCoin(): Side;
}

export function seededDice(random: Random): Dice {
  return { rollDie: () => random.between(1, FACES.length), tossCoin: () => random.pick(SIDES) };
}

export function scriptedDice(rolls: number[], toss: Side = 'a'): Dice {
  const coming = rolls.values();
  return {
    rollDie() {
      const { value } = coming.next();
      if (value === undefined) throw new Error('The dice have run out');
      return value;
    },
    tossCoin: () => toss,
  };
}
