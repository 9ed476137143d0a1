import fc from 'fast-check';
import { Random } from '../../../../../renderer/core/random';
import { LEVELS } from '../../../../../renderer/games/dragon-boom/common/content/levels';
import { isCleared } from '../../../../../renderer/games/dragon-boom/common/rules/board';
import { generatePuzzle } from '../../../../../renderer/games/dragon-boom/common/rules/generator';
import { risesOn } from '../../../../../renderer/games/dragon-boom/common/rules/pieces';

const colour = (mark) => (/^[RGBY]/.test(mark) ? mark[0] : null);

const FIXTURES = { '*': { kind: 'firecracker' }, '^': { kind: 'fan' } };

function piece(mark) {
  if (mark === '/' || mark === '\\') return { kind: 'mirror', slant: mark };
  if (/^[rgby]$/.test(mark)) return { kind: 'lantern', colour: mark.toUpperCase() };
  return mark.length === 2 ? { kind: 'inner', colour: mark[1] } : (FIXTURES[mark] ?? null);
}

/** A board drawn as text, with its darts round the outside. `r` is a red lantern, and `RG` a green balloon in a red. */
export function drawn(picture) {
  const [top, ...rest] = picture
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/));
  const bottom = rest.pop();
  const cells = rest.flatMap((row) => row.slice(1, -1));
  return {
    size: top.length,
    balloons: cells.map(colour),
    pieces: cells.map(piece),
    darts: [...top, ...rest.map((row) => row.at(-1)), ...bottom.reverse(), ...rest.map((row) => row[0]).reverse()].map(
      colour,
    ),
  };
}

export const puzzleOf = (level, seed) => generatePuzzle(level, Random.fromSeed(seed));

export const anyPuzzle = fc
  .tuple(fc.constantFrom(...Object.values(LEVELS)), fc.nat())
  .map(([level, seed]) => ({ level, ...puzzleOf(level, seed) }));

const MARKS = {
  mirror: ['/', '\\'],
  inner: ['RG', 'GR', 'GG'],
  lantern: ['r', 'g'],
  firecracker: ['*'],
  fan: ['^'],
};
export const PIECE_KINDS = Object.keys(MARKS);

/** Any small board with these kinds of piece, whether or not it can be cleared. Two colours keep most shots alive. */
export const anyBoardWith = (...kinds) =>
  fc
    .constantFrom(3, 4)
    .chain((size) => {
      const mark = fc.oneof(
        { weight: 3, arbitrary: fc.constantFrom('R', 'R', 'G', '.') },
        { weight: 1, arbitrary: fc.constantFrom(...kinds.flatMap((kind) => MARKS[kind])) },
      );
      const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });
      return fc.tuple(
        fc.constant(size),
        exactly(mark, size * size),
        exactly(fc.constantFrom('R', 'G', null), 4 * size),
      );
    })
    .map(([size, cells, darts]) => ({ size, balloons: cells.map(colour), pieces: cells.map(piece), darts }))
    .filter((board) => !isCleared(board) && risesOn(board).length === 0);
