import fc from 'fast-check';
import { Random } from '../../../../../renderer/core/random';
import { LEVELS } from '../../../../../renderer/games/dragon-boom/content/levels';
import { generatePuzzle } from '../../../../../renderer/games/dragon-boom/rules/generator';

const piece = (letter) => (letter === '.' ? null : letter);

/** A board drawn as text, with its darts round the outside. */
export function drawn(picture) {
  const [top, ...rest] = picture
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/));
  const bottom = rest.pop();
  return {
    size: top.length,
    balloons: rest.flatMap((row) => row.slice(1, -1)).map(piece),
    darts: [...top, ...rest.map((row) => row.at(-1)), ...bottom.reverse(), ...rest.map((row) => row[0]).reverse()].map(
      piece,
    ),
  };
}

export const puzzleOf = (level, seed) => generatePuzzle(level, Random.fromSeed(seed));

export const anyPuzzle = fc
  .tuple(fc.constantFrom(...Object.values(LEVELS)), fc.nat())
  .map(([level, seed]) => ({ level, ...puzzleOf(level, seed) }));
