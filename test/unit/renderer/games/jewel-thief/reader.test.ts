import fc from 'fast-check';
import { readWorld } from '../../../../../renderer/games/jewel-thief/reader/read-world';
import { linesOf } from '../../../../../renderer/games/jewel-thief/world/problems';
import { filesOf, MANOR } from './worlds';

const read = (changes) => readWorld(filesOf({ ...MANOR, ...changes }));
const everyFile = (change) => Object.fromEntries(Object.entries(MANOR).map(([kind, text]) => [kind, change(text)]));
const everyLine = (change) => everyFile((text) => linesOf(text).map(change).join('\n'));
const rooms = (from, to) => ({ rooms: MANOR.rooms.replaceAll(from, to) });

/** A world without its line numbers. */
const essenceOf = ({ world }) =>
  JSON.stringify(world, (key, value) => (key === 'source' ? undefined : value instanceof Map ? [...value] : value));
const inQuotes = (line) => line.split('%').map((cell) => `"${cell}"`);

test.each([
  ['CRLF', everyFile((text) => `${text.replaceAll('\n', '\r\n')}\r\n`)],
  ['CR', everyFile((text) => text.replaceAll('\n', '\r'))],
  ['blank and comment lines', everyLine((line) => `\n  # 100% a comment\n// another\n${line}\n `)],
  ['a title', everyFile((text) => `My World, part 2\n=====\n${text}`)],
  [
    'a header row',
    {
      rooms: `Rooms\n<roomID>%<roomFloorID>%<roomName>%<roomDescr>%<roomExits>&<isCheckpoint>\n${MANOR.rooms}`,
      items: `ID%Name%Description%Type%Value%Max stack%Room\n${MANOR.items}`,
    },
  ],
  ['spaces round fields', everyLine((line) => ` ${line.replaceAll('%', ' % ').replaceAll(',', ' , ')} `)],
  ['a trailing separator', everyLine((line) => `${line}%`)],
  ['& before the flag', rooms(/%(\d)$/gm, '&$1')],
  ['%& before the flag', rooms(/%(\d)$/gm, '%&$1')],
  ['tabs', everyLine((line) => line.replaceAll('%', '\t'))],
  ['bars', everyLine((line) => line.replaceAll('%', '|'))],
  ['a spreadsheet’s quotes and padding', everyLine((line) => `${inQuotes(line).join('\t')}\t\t`)],
  ['a whole line in quotes', everyLine((line) => `"${line}"`)],
  ['any case in IDs', { ...rooms(/R(0\d[,%](?!F))/g, 'r$1'), items: MANOR.items.replaceAll('R0', 'r0') }],
  [
    'any case in types, and usable',
    {
      items: MANOR.items.replace('weapon', 'WEAPON').replaceAll('useable', 'Usable'),
      characters: MANOR.characters.replace('NPC', 'npc'),
    },
  ],
  ['true', rooms(/%1$/gm, '%TRUE')],
  ['yes and no', { rooms: MANOR.rooms.replace(/%1$/gm, '%yes').replace(/%0$/gm, '%no') }],
  ...['-', 'none', '', '0'].map((word) => [`“${word}” for no exit`, rooms('-1', word)]),
  ['no checkpoint flag', rooms(/%0$/gm, '')],
  ['no maxStack', { items: MANOR.items.replaceAll('%1%R', '%R') }],
])('%s gives the same world, with no problem', (_, changes) => {
  const untidy = read(changes);
  expect(untidy.problems).toEqual([]);
  expect(essenceOf(untidy)).toBe(essenceOf(read({})));
});

test.each(['R2', 'R-02', '2'])('%s is R02, with a warning', (id) => {
  const loose = read(rooms('%R02,-1,-1,-1', `%${id},-1,-1,-1`));
  expect(loose.problems).toMatchObject([{ line: 1, severity: 'warning', message: expect.stringContaining('R02') }]);
  expect(essenceOf(loose)).toBe(essenceOf(read({})));
});

test('0 is a room where one has that number, and an exit to nowhere is closed with a warning', () => {
  const { world, problems, playable } = readWorld(filesOf({ rooms: 'R0%F1%A%a%-1,-1,-1,-1\nR1%F1%B%b%0,R9,-1,-1' }));
  expect([playable, world.rooms.get('R1').exits]).toEqual([true, { north: 'R0' }]);
  expect(problems.at(-1).message).toContain('“R9”, leads to no room');
});

test('a spreadsheet’s cell may hold quotes, its separator and a line break', () => {
  const { world, problems } = readWorld(
    filesOf({ rooms: 'R1|F1|Hall|"Say ""hi"" | wave,\nthen go"|,,,|1\nR2|F1|"Odd" Room|5% damp|,,,|0' }),
  );
  expect(problems).toEqual([]);
  expect([...world.rooms.values()].map(({ name, description, source }) => [name, description, source.line])).toEqual([
    ['Hall', 'Say "hi" | wave,\nthen go', 1],
    ['"Odd" Room', '5% damp', 3],
  ]);
});

test('a six-field puzzle ends in its attempts', () => {
  expect(read({ puzzles: 'P1%Sum%R01%2 and 2?%4%7' }).world.puzzles.get('P1')).toMatchObject({
    answers: ['4'],
    attempts: 7,
    passed: '',
  });
});

test.each([
  ['80\\% chance', '80% chance', 0],
  ['80% chance', '80% chance', 1],
  ['From 10% to 20%', 'From 10% to 20%', 1],
  ['Press the % key', 'Press the % key', 1],
])('the description “%s” keeps its percent sign', (written, meant, warnings) => {
  const { world, problems } = read({ items: `I1%Clue #1%${written}%useable%1%1%R01` });
  expect([world.items.get('I1').description, problems.length]).toEqual([meant, warnings]);
});

test.each([
  ['rooms', 'R07%F1%Den,A den.%,,,', /comma stands after the name/],
  ['rooms', 'R07%F1%Den%A den.%-1,-1,-1,-4', /could be a room or no exit/],
  ['rooms', 'R07%F1%Den%A den.%6%,,,', /stray field, “6”/],
  ['rooms', 'R07%F1%Den%A den.%R01,R02,R03%0', /four entries/],
  ['rooms', 'R07%F1%Den%A den.%,,,%maybe', /checkpoint field is “maybe”/],
  ['rooms', 'r01%F1%Den%A den.%,,,', /duplicate: line 1/],
  ['rooms', 'and the rest of a description', /on one line/],
  ['items', 'I9%Cup%A cup.%1%1%R01', /no type/],
  ['items', 'I9%Cup%A cup.%wepon%1%1%R01', /weapon, consumable or useable/],
  ['items', 'I9%Cup%A cup.%weapon%ten%1%R01', /value field is “ten”/],
  ['puzzles', 'P9%Sum%R01%Why?%4%Up 5% today%down 9% now%3%3', /more than one way|fields|stray/],
  ['characters', 'C9%Bat%%Monster%a%b%c%d%1%1%R01', /doubled/],
  ['heist', 'lokc%R01%north%I3', /not a kind of record/],
  ['heist', 'lock%R01%south%I3', /no south exit/],
  ['heist', 'kit%I77', /no item “I77”/],
  ['heist', 'talk%C1%Woof.', /needs an NPC/],
])('%s: “%s” is refused on its line, and the others are read', (kind, line, mend) => {
  const before = MANOR[kind] ?? 'title%A Job';
  const { playable, problems, world } = read({ [kind]: `${before}\n${line}` });
  expect(problems).toMatchObject([
    { line: linesOf(before).length + 1, severity: 'error', message: expect.stringMatching(mend) },
  ]);
  expect([playable, world.rooms.has('R06'), world.items.has('I5')]).toEqual([false, true, true]);
});

test('a bare number that two rooms share is refused', () => {
  const { problems } = readWorld(filesOf({ rooms: 'A1%F1%A%a%1,,,\nB1%F1%B%b%,,,' }));
  expect(problems).toMatchObject([{ severity: 'error', message: expect.stringContaining('could mean A1 or B1') }]);
});

test.each([
  ['commas', MANOR.rooms.replaceAll('%', ',')],
  ['JSON', JSON.stringify({ rooms: linesOf(MANOR.rooms).map((line) => line.split('%')) }, null, 2)],
  ['columns in another order', MANOR.rooms.replace(/%(\d)$/gm, '').replace(/^/gm, '0%x%')],
  ['a Word file', 'PK\u0003\u0004\0\0%a%b%c%d\n'.repeat(300)],
  ['nothing', ''],
  ['too many rooms', Array.from({ length: 20_001 }, (_, room) => `R${room}%F1%A%a%,,,`).join('\n')],
])('a Room.txt of %s gets one message', (_, text) => {
  expect(read({ rooms: text }).problems).toMatchObject([{ file: 'Room.txt', severity: 'error' }]);
});

test('any damage ends in a world or in located problems, and no record goes missing in silence', () => {
  const whole = {
    ...MANOR,
    heist: 'title%A Job\nlock%R02%east%I4,P1%Shut.\ntrade%C2%I2:2%I3%Fine.\nwhen%C1%Gone.%I4%1\ngoal%I3%R01',
  };
  const slip = fc.record({
    kind: fc.constantFrom(...Object.keys(whole)),
    at: fc.nat(400),
    cut: fc.nat(6),
    put: fc.oneof(
      fc.constantFrom('', '%', '%%', ',', '\n', '\t', '|', '"', '&', ':', '-', '\\', '__proto__'),
      fc.string({ unit: 'binary', maxLength: 4 }),
    ),
  });
  fc.assert(
    fc.property(fc.array(slip, { minLength: 1, maxLength: 5 }), (slips) => {
      const texts = { ...whole };
      for (const { kind, at, cut, put } of slips) {
        const place = at % texts[kind].length;
        texts[kind] = texts[kind].slice(0, place) + put + texts[kind].slice(place + cut);
      }
      const files = filesOf(texts);
      const { world, playable, problems } = readWorld(files);
      for (const { file, line } of problems) {
        const { text } = Object.values(files.files).find(({ name }) => name === file);
        expect(linesOf(text)[line - 1]).toBeDefined();
      }
      const recordLines = linesOf(texts.rooms).filter((line) => /^R\d+%F\d%/.test(line));
      expect(playable ? world.rooms.size >= recordLines.length : problems.length > 0).toBe(true);
    }),
    { numRuns: 2000 },
  );
});
