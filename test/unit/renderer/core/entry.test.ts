import { nameFault, seedFault, stepped } from '../../../../renderer/core/entry';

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

test.each([
  ['a zero-width space', '\u200b', 'cannot be seen'],
  ['a Hangul filler and a blank of braille', '\u3164 \u2800', 'cannot be seen'],
  ['a lone accent', '\u0301', 'cannot be seen'],
  ['a letter under 2,100 accents', `e${'\u0301'.repeat(2100)}`, 'too many accents'],
])('%s is no name', (_, name, reason) => {
  expect(nameFault(name)).toContain(reason);
});

test.each(['', 'Zoë', 'Nguyễn'.normalize('NFD'), '👩🏽‍❤️‍💋‍👨🏿', 'می\u200cخواهم', 'क्ष्मी'])('“%s” is a name', (name) => {
  expect(nameFault(name)).toBeNull();
});
