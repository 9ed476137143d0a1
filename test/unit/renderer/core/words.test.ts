import fc from 'fast-check';
import { grouped } from '../../../../renderer/core/words';

test('whole numbers are grouped as English groups them', () => {
  fc.assert(
    fc.property(fc.oneof(fc.integer({ min: -2000, max: 2000 }), fc.maxSafeInteger()), (whole) => {
      expect(grouped(whole)).toBe(whole.toLocaleString('en'));
    }),
  );
});
