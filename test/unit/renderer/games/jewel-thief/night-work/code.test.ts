import fc from 'fast-check';
import { codeOf, recipeIn, SEEDS } from '../../../../../../renderer/games/jewel-thief/night-work/code';

const recipes = fc.record({ grade: fc.integer({ min: 1, max: 6 }), seed: fc.nat(SEEDS - 1) });
const DIGITS = [...'0123456789ABCDEFGHJKMNPQRSTVWXYZ'];

test('a code gives its recipe back, however it is spaced, cased or misread', () => {
  const asRetyped = (code) =>
    ` ${code.toLowerCase().replace('-', ' – ').replaceAll('0', 'o').replaceAll('1', 'l')}\r\n`;
  fc.assert(
    fc.property(recipes, (recipe) => expect(recipeIn(asRetyped(codeOf(recipe)))).toEqual({ ...recipe })),
    { seed: 1 },
  );
});

test('no code with one digit wrong, added or left out, or two swapped, is taken', () => {
  const slipsOf = (digits) =>
    digits.flatMap((_, place) => [
      ...DIGITS.flatMap((digit) => [digits.with(place, digit), digits.toSpliced(place, 0, digit)]),
      ...digits.map((other, there) => digits.with(place, other).with(there, digits[place])),
      digits.toSpliced(place, 1),
    ]);
  fc.assert(
    fc.property(recipes, (recipe) => {
      const code = codeOf(recipe).replace('-', '');
      const slips = slipsOf([...code]).map((slip) => slip.join(''));
      expect(slips.filter((slip) => slip !== code && recipeIn(slip))).toEqual([]);
    }),
    { seed: 1, numRuns: 20 },
  );
  expect(['', 'N', 'P0123456789', '☃'].map(recipeIn)).toEqual([null, null, null, null]);
});
