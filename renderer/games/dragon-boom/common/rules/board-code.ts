import { at, range } from '../../../../core/lists';
import { LEVELS, type Level } from '../content/levels';
import { isCleared } from './board';
import type { Board, Colour, Piece } from './board-parts';
import { hasPieces, risesOn } from './pieces';

/** Crockford's base 32, which leaves out the letters that look like digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CHECK_BITS = 20n;
/** The largest prime below 2²⁰: no changed character, and no swap of two, keeps the remainder. */
const MODULUS = 1_048_573n;

type Contents = readonly [balloon: Colour | null, piece: Piece | null];

/**
 * What a code's numbers stand for, by their place in these lists. Players keep codes, and a list's length is a base of
 * the arithmetic, so even adding to its end would turn their codes into other boards. A new piece needs a new letter.
 */
interface Notation {
  cells: readonly Contents[];
  darts: readonly (Colour | null)[];
}

/** Not the game's own list, which may grow. */
const CODED_COLOURS: readonly Colour[] = ['R', 'G', 'B', 'Y'];
const BALLOONS = CODED_COLOURS.map((colour): Contents => [colour, null]);
const TIMED: Notation = { cells: BALLOONS, darts: CODED_COLOURS };
const PUZZLE: Notation = {
  cells: [
    [null, null],
    ...BALLOONS,
    ...CODED_COLOURS.flatMap((outer) => CODED_COLOURS.map((colour): Contents => [outer, { kind: 'inner', colour }])),
    ...CODED_COLOURS.map((colour): Contents => [null, { kind: 'lantern', colour }]),
    [null, { kind: 'mirror', slant: '/' }],
    [null, { kind: 'mirror', slant: '\\' }],
    [null, { kind: 'firecracker' }],
    [null, { kind: 'fan' }],
  ],
  darts: [null, ...CODED_COLOURS],
};

export const PUZZLE_SIZES = [3, 4, 5, 6];

const letterOf = (level: Level): string => level.title.charAt(0);

const FORMS = [
  ...Object.values(LEVELS).map((level) => ({ letter: letterOf(level), size: level.size, notation: TIMED })),
  ...PUZZLE_SIZES.map((size) => ({ letter: 'P', size, notation: PUZZLE })),
].map((form) => {
  const { size, notation } = form;
  const bases = [
    ...range(size * size).map(() => BigInt(notation.cells.length)),
    ...range(4 * size).map(() => BigInt(notation.darts.length)),
  ];
  const boards = bases.reduce((product, base) => product * base);
  return { ...form, bases, boards, digitCount: ((boards << CHECK_BITS) - 1n).toString(32).length };
});

/** Whether the timed game could have dealt it: a level's size, with every cell and slot full, and no pieces. */
export function isTimedBoard(board: Board): boolean {
  const isFull = [...board.balloons, ...board.darts].every(Boolean);
  return isFull && !hasPieces(board) && Object.values(LEVELS).some(({ size }) => size === board.size);
}

/** A short text that describes a board itself; docs/dragon-boom.md gives the format. */
export function encodeBoard(board: Board): string {
  const notation = isTimedBoard(board) ? TIMED : PUZZLE;
  const form = FORMS.find((each) => each.size === board.size && each.notation === notation);
  if (!form) throw new Error(`No code describes a board of ${board.size} by ${board.size}`);

  const spelt = notation.cells.map((contents) => JSON.stringify(contents));
  const numbers = [
    ...board.balloons.map((balloon, cell) => spelt.indexOf(JSON.stringify([balloon, board.pieces[cell]]))),
    ...board.darts.map((dart) => notation.darts.indexOf(dart)),
  ];
  if (numbers.includes(-1)) throw new Error('This board holds something that no code describes');
  let value = numbers.reduce((sum, number, place) => sum * at(form.bases, place) + BigInt(number), 0n) << CHECK_BITS;
  value += (BigInt(board.size) + MODULUS - (value % MODULUS)) % MODULUS;

  const digits = [...value.toString(32).padStart(form.digitCount, '0')].map((digit) =>
    at(ALPHABET, parseInt(digit, 32)),
  );
  return [form.letter, ...(digits.join('').match(/.{1,6}/g) ?? [])].join('-');
}

/** The board that a code describes, or null for a mistyped one. Case, spaces and dashes do not matter. */
export function decodeBoard(code: string): Board | null {
  const [letter, ...digits] = code.toUpperCase().replace(/[\s-]/g, '').replace(/O/g, '0').replace(/[IL]/g, '1');
  const form = FORMS.find((each) => each.letter === letter && each.digitCount === digits.length);
  if (!form || digits.some((digit) => !ALPHABET.includes(digit))) return null;

  const { size, notation } = form;
  const value = digits.reduce((sum, digit) => sum * 32n + BigInt(ALPHABET.indexOf(digit)), 0n);
  let packed = value >> CHECK_BITS;
  if (value % MODULUS !== BigInt(size) || packed >= form.boards) return null;

  const numbers: number[] = [];
  for (const base of form.bases.toReversed()) {
    numbers.unshift(Number(packed % base));
    packed /= base;
  }
  const cells = numbers.slice(0, size * size).map((number) => at(notation.cells, number));
  const board = {
    size,
    balloons: cells.map(([balloon]) => balloon),
    pieces: cells.map(([, piece]) => piece),
    darts: numbers.slice(size * size).map((number) => at(notation.darts, number)),
  };
  return isCleared(board) || risesOn(board).length > 0 ? null : board;
}

/** The board of a code that the game itself stored, and whose schema has vouched for it. */
export function boardOf(code: string): Board {
  const board = decodeBoard(code);
  if (!board) throw new Error(`${code} is not a board’s code`);
  return board;
}
