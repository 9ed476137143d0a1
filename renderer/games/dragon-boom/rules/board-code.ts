import { at, range } from '../../../core/lists';
import { LEVELS, type Level, levelOfSize } from '../content/levels';
import { type Board, COLOURS } from './board';

/** Crockford's base 32, which leaves out the letters that look like digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CHECK_BITS = 20n;
/** The largest prime below 2²⁰: no changed character, and no swap of two, keeps the remainder. */
const MODULUS = 1_048_573n;

const letterOf = (level: Level): string => level.title.charAt(0);
const colourCount = (size: number): number => size * size + 4 * size;
const digitCount = (size: number): number => Math.ceil((2 * colourCount(size) + Number(CHECK_BITS)) / 5);

/** A short text that describes a fresh board itself; docs/dragon-boom.md gives the format. */
export function encodeBoard({ size, balloons, darts }: Board): string {
  let value = 0n;
  for (const colour of [...balloons, ...darts]) {
    if (!colour) throw new Error('Only a fresh board has a code');
    value = value * 4n + BigInt(COLOURS.indexOf(colour));
  }
  value <<= CHECK_BITS;
  value += (BigInt(size) + MODULUS - (value % MODULUS)) % MODULUS;

  const digits = [...value.toString(32).padStart(digitCount(size), '0')].map((digit) =>
    at(ALPHABET, parseInt(digit, 32)),
  );
  return [letterOf(levelOfSize(size)), ...(digits.join('').match(/.{1,6}/g) ?? [])].join('-');
}

/** The board that a code describes, or null for a mistyped one. Case, spaces and dashes do not matter. */
export function decodeBoard(code: string): Board | null {
  const [letter, ...digits] = code.toUpperCase().replace(/[\s-]/g, '').replace(/O/g, '0').replace(/[IL]/g, '1');
  const size = Object.values(LEVELS).find((level) => letterOf(level) === letter)?.size;
  if (!size || digits.length !== digitCount(size) || digits.some((digit) => !ALPHABET.includes(digit))) return null;

  const value = digits.reduce((sum, digit) => sum * 32n + BigInt(ALPHABET.indexOf(digit)), 0n);
  const packed = value >> CHECK_BITS;
  const count = colourCount(size);
  if (value % MODULUS !== BigInt(size) || packed >> BigInt(2 * count) !== 0n) return null;

  const colours = range(count).map((index) => at(COLOURS, Number((packed >> BigInt(2 * (count - 1 - index))) & 3n)));
  return { size, balloons: colours.slice(0, size * size), darts: colours.slice(size * size) };
}

/** The board of a code that the game itself stored, and whose schema has vouched for it. */
export function boardOf(code: string): Board {
  const board = decodeBoard(code);
  if (!board) throw new Error(`${code} is not a board’s code`);
  return board;
}
