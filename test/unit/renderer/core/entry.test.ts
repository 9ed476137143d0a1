import { seedFault, stepped } from '../../../../renderer/core/entry';

test.each([
  ['50', -10, 40],
  ['10000', -10, 9999],
  ['10,000', 10, 9999],
  ['9995', 10, 9999],
  ['5', -10, 1],
  ['12.4', 1, 13],
  ['lots', 10, 10],
])('a stepper takes %s by %i to %i', (text, by, expected) => {
  expect(stepped(text, by, 1, 9999)).toBe(expected);
});

test('the seed’s limit is the one that its message states', () => {
  expect([seedFault('4,294,967,295'), seedFault('4294967296')]).toEqual([
    null,
    expect.stringContaining('4,294,967,295'),
  ]);
});
