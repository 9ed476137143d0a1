import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { isAWorldFile } from '../../../../../main/worlds/file-names';
import { readPicture, readWorldFolder, stampOf, worldFolderIn } from '../../../../../main/worlds/folder';
import { checkWorld } from '../../../../../renderer/games/jewel-thief/checker/check';
import { readWorld } from '../../../../../renderer/games/jewel-thief/reader/read-world';
import { linesOf } from '../../../../../renderer/games/jewel-thief/world/problems';
import { scratchFolder } from '../../../support/folders';
import { filesOf, MANOR } from './worlds';

const HEADERS = {
  rooms: 'ID%Floor%Name%Description%Exits%Checkpoint',
  items: 'Item ID%Item name%Description%Type%Value%Max stack%Room ID',
  puzzles: 'puzzleId%name%roomId%question%solution%pass%fail%tries',
  characters: 'ID%name%type%present%spawn%dies%kills you%damage%HP%location',
};

const read = (changes) => readWorld(filesOf({ ...MANOR, ...changes }));
const essenceOf = ({ world }) =>
  JSON.stringify(world, (key, value) => (key === 'source' ? undefined : value instanceof Map ? [...value] : value));
const problem = (severity, line, words) => ({ severity, line, message: expect.stringMatching(words) });

/** The manor's file as a sheet, with each row's cells changed. */
function sheet(kind, separator, change = (cells) => cells, header = HEADERS[kind]) {
  const quote = (cell) => (/[,;"]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const rows = [header, ...linesOf(MANOR[kind])].filter(Boolean).map((line, place) => change(line.split('%'), place));
  return rows.map((cells) => (separator === '%' ? cells : cells.map(quote)).join(separator)).join('\r\n');
}
const sheets = (...how) => Object.fromEntries(Object.keys(MANOR).map((kind) => [kind, sheet(kind, ...how)]));

/** Rooms whose exits run north, east, south, west, under these labels. */
const clockwise = (separator, ...labels) => ({
  rooms: sheet('rooms', separator, (cells, place) => {
    const [north, south, west, east] = cells[4].split(',');
    const exits = [north, east, south, west];
    return cells.toSpliced(4, 1, ...(place === 0 ? labels : labels.length > 1 ? exits : [exits.join(',')]));
  }),
});

function folderWith(files, folder = scratchFolder()) {
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), bytes);
  }
  return folder;
}
const readFolder = async (files) => readWorld(await readWorldFolder(folderWith(files)));

describe('columns', () => {
  test.each([
    ['commas', sheets(',')],
    ['semicolons', sheets(';')],
    ['commas and no header', sheets(',', undefined, '')],
    ['Excel’s sep line, a title and empty rows', { rooms: `sep=;\nManor; part 2;;\n;;;\n${sheet('rooms', ';')}\n;;;` }],
    ['an empty first column', sheets(',', (cells) => ['', ...cells])],
    ['% between quoted cells', sheets('%', (cells) => cells.map((cell) => `"${cell}"`))],
    ['spaces round quoted cells', { items: MANOR.items.replace(/[^%\n]+/g, ' "$&" ').replaceAll('%', '|') }],
    ...['%', '\t', ','].map((mark) => [`reversed columns with ${mark}`, sheets(mark, (cells) => cells.toReversed())]),
    ...['North,East,South,West', 'Exits (N/E/S/W)', 'exits NESW'].map((label) => [label, clockwise('\t', label)]),
    ['four exit columns', clockwise(',', 'North', 'East', 'South', 'West')],
    ['four exit columns by other names', clockwise('%', 'N', 'East exit', 'exitSouth', 'W')],
    ['an empty column of the author’s', sheets('\t', (cells, place) => [...cells, place ? '' : 'Notes'])],
  ])('%s gives the same world, with no problem', (_, changes) => {
    const untidy = read(changes);
    expect(untidy.problems).toEqual([]);
    expect(essenceOf(untidy)).toBe(essenceOf(read({})));
  });

  test.each([
    [
      'an extra column',
      sheet('items', ',', (cells, place) => cells.toSpliced(2, 0, place ? 'x' : 'Art')),
      /under “Art”/,
    ],
    ['an unknown name in our order', `${HEADERS.items.replace('Max stack', 'Per slot')}\n${MANOR.items}`, /“Per slot”/],
    ['a header that the lines belie', `ID%Type%Name%Description%Value%Stack%Room\n${MANOR.items}`, /do not fit/],
  ])('%s gives the same world, with one warning', (_, items, words) => {
    expect(read({ items }).problems).toMatchObject([problem('warning', 1, words)]);
    expect(essenceOf(read({ items }))).toBe(essenceOf(read({})));
  });

  test.each([
    ['items', 'id|name|weight|price|room\nI1|Cup|2|5|R01\nI2|Jug|3|9|R02', /“weight” and “price”, and has no desc/],
    ['rooms', 'ID,Floor,Name,Description,North,South\nR01,F1,A,a,,', /has no west or east/],
  ])('%s with other columns get one message', (kind, text, words) => {
    expect(read({ [kind]: text }).problems).toMatchObject([problem('error', 1, words)]);
  });

  test('a slip under a header is told in the header’s order, and its ID is still known', () => {
    const rooms = sheet('rooms', ',', (cells) => cells.toReversed()).replace(/^1,/m, 'maybe,');
    expect(read({ rooms }).problems).toMatchObject([problem('error', 3, /checkpoint field is “maybe”/)]);
  });

  test('four exit columns with no header are named as the cause', () => {
    const { problems } = readWorld(filesOf({ rooms: 'R1\tF1\tHall\tBare.\t-1\t-1\t-1\t-1\t0' }));
    expect(problems).toMatchObject([problem('error', 1, /exits are in four fields. Add a header/)]);
  });

  test('a CSV cell may hold commas, quotes, a percent sign and paragraphs', () => {
    const rooms = 'R1,F1,Hall,"5% ""damp"",\r\nor, maybe, more",",,,",1\r\nR2,F1,Den,Dry.,",,,",0';
    const { world, problems } = readWorld(filesOf({ rooms }));
    expect(problems).toEqual([]);
    expect(world.rooms.get('R1').description).toBe('5% "damp",\nor, maybe, more');
    expect(world.rooms.get('R2').source.line).toBe(3);
  });

  test('a quote that is never closed swallows no record', () => {
    const { world } = readWorld(filesOf({ rooms: 'R1|F1|Hall|"Open|,,,\nR2|F1|Den|A nail of 5"|,,,' }));
    expect([...world.rooms.values()].map(({ description }) => description)).toEqual(['"Open', 'A nail of 5"']);
  });

  test('commas in prose do not make a file CSV', () => {
    expect(read({ heist: 'title%Lock, stock, barrel, and more' }).world.title).toBe('Lock, stock, barrel, and more');
  });
});

describe('first lines', () => {
  test.each([
    ['heist', 'start R02\ntitle%A Job'],
    ['heist', 'start,R02\ntitle%A Job'],
    ['heist', 'The Big Job'],
    ['items', `I9 Cup A cup. useable 0 1 R01\n${MANOR.items}`],
  ])('in %s, one with no separator is not skipped in silence', (kind, text) => {
    expect(read({ [kind]: text }).problems).toMatchObject([problem('warning', 1, /taken for a heading/)]);
  });

  test('a record that sounds like a header is a record', () => {
    const characters = 'maid%Maid%NPC%She dusts.%%%%%%hall';
    expect(readWorld(filesOf({ rooms: 'hall%F1%Hall%Bare.%,,,', characters })).world.characters.size).toBe(1);
  });
});

describe('notes', () => {
  const heist = 'goal%I3%R01\non%wave%%%You wave.%set waved\nkit%I1';
  const noted = (text, note) => text.replace(/$/gm, note);

  test.each([' // a note', '// 50% done, nearly', ' # a note', '%// in a field of its own'])(
    '“%s” is ignored',
    (note) => {
      const texts = Object.entries({ ...MANOR, heist }).map(([kind, text]) => [kind, noted(text, note)]);
      const untidy = read(Object.fromEntries(texts));
      expect(untidy.problems).toEqual([]);
      expect(essenceOf(untidy)).toBe(essenceOf(read({ heist })));
    },
  );

  test.each(['R1%F1%A%a%-1,-1,-1,R2 // east', 'R1%F1%A%a%-1,-1,-1,R2 // east%1'])('%s keeps its fields', (line) => {
    const { world, problems } = readWorld(filesOf({ rooms: `${line}\nR2%F1%B%b%,,R1,` }));
    expect(problems).toEqual([]);
    expect(world.rooms.get('R1')).toMatchObject({ exits: { east: 'R2' }, checkpoint: line.endsWith('%1') });
  });

  test.each([
    ['A Job // for now', 1],
    ['A Job # for now', 1],
    ['Job #1, or # 2', 0],
    ['See https://example.com', 0],
  ])('the text “%s” is kept whole', (title, warnings) => {
    const { world, playable, problems } = read({ heist: `title%${title}` });
    expect([world.title, playable, problems.length]).toEqual([title, true, warnings]);
  });
});

test('up names a stair of Room.txt', () => {
  const { world, problems } = read({ heist: 'lock%R03%up%I3' });
  expect([problems, Object.keys(world.rooms.get('R03').locks)]).toEqual([[], ['north']]);
});

describe('a file that cannot be read is given its cause', () => {
  const only = (rooms) => readWorld(filesOf({ rooms }));

  test.each(['~', '^', '::', ' / ', '#'])('fields parted by "%s"', (mark) => {
    const rooms = 'R1%F1%Porch%Low, damp, and green.%R2,-1,-1,-1%0\nR2%F1%Hall%Bare.%-1,R1,-1,-1%0';
    expect(only(rooms.replaceAll('%', mark)).problems).toMatchObject([
      { severity: 'error', line: 1, message: expect.stringContaining(`“${mark.trim()}” between them`) },
    ]);
  });

  test('and the lines that name its things are not blamed', () => {
    const { problems } = read({ items: '{\\rtf1}', heist: 'on%rub%I3%%It shines.' });
    expect(problems).toMatchObject([{ file: 'item.txt' }]);
  });

  test('rich text', () => {
    const rooms = '{\\rtf1\\ansi\n\\pard R1%F1%Porch%Low.%-1,-1,-1,-1%0\\par\n}';
    expect(only(rooms).problems).toMatchObject([problem('error', 1, /rich text.*plain text/)]);
  });

  test.each([
    ['ID%name%description%floor%exits', 'R1%Porch%A low porch.%F1%-1,-1,-1,-1'],
    ['ID%name%description%floor%exits', 'R1%Porch%Damp%1%-1,-1,-1,-1'],
    ['ID%name%floor%description%exits', 'R1%Porch%F1%A low porch.%-1,-1,-1,-1'],
    ['ID%floor%description%name%exits', 'R1%F1%A low porch.%Porch%-1,-1,-1,-1'],
    ['ID%description%name%floor%exits', 'R1%A low porch.%Porch%Ground%-1,-1,-1,-1'],
  ])('rooms in the order %s, until a header says so', (header, line) => {
    expect(only(line).problems).toMatchObject([problem('error', 1, /another order.*Add a first line/)]);
    const { world, problems } = only(`${header}\n${line}`);
    expect([problems, world.rooms.get('R1').name]).toEqual([[], 'Porch']);
  });

  test.each([
    'R1%F1%101%A hotel room.%,,,',
    'R1%Garden%St. Anne’s Gate%Shut%,,,',
    'R1%Deck A%Keep out!%A locked cabin.%,,,',
  ])('but %s is in the usual order', (line) => expect(only(line).problems).toEqual([]));
});

test.each([
  ['4500', '4,500', ['4500'], 0],
  ['4500 crowns', 'all of it,4,500 crowns', ['all of it', '4500 crowns'], 0],
  ['450000', '4,50,000', ['450000'], 0],
  ['4.5', '4,5', ['4.5'], 0],
  ['a lot', '4,500,000', ['4500000'], 1],
  ['a lot', '100, 200', ['100', '200'], 0],
  ['3', '4,5', ['4', '5'], 0],
  ['noon', '12:00,120 past ten', ['12:00', '120 past ten'], 0],
])('where the answer is %s, accepting %s adds %j', (answer, list, added, warnings) => {
  const { world, problems } = read({
    puzzles: `P1%Sum%R01%How much?%${answer}%Yes.%No.%3`,
    heist: `accept%P1%${list}`,
  });
  expect(world.puzzles.get('P1').answers.map((each) => each.trim())).toEqual([answer, ...added]);
  expect(problems).toMatchObject(Array(warnings).fill(problem('warning', 1, /one number or several/)));
});

describe('folders', () => {
  const ROOMS = { 'Room.txt': MANOR.rooms };

  test('near misses are read', async () => {
    const found = await readFolder({
      'rooms.tsv': sheet('rooms', '\t'),
      'Items.CSV': sheet('items', ','),
      'puzzle.txt': MANOR.puzzles,
      'Characters.txt.txt': MANOR.characters,
    });
    expect([found.problems, essenceOf(found)]).toEqual([[], essenceOf(read({}))]);
  });

  test.each([
    [{ 'item.txt': MANOR.items, 'items.csv': 'x' }, 5, /because item.txt is/],
    [{ 'items.txt': MANOR.items, 'item.csv': MANOR.items }, 0, /Both item.csv and items.txt/],
    [{ 'items.txt': 'Ideas:\na sword\na rope\na hat' }, 0, /not a world file.* left out/],
    [{ 'items.xlsx': 'PK' }, 0, /not plain text/],
  ])('a file that is passed over gets a warning, and the world plays', async (files, items, words) => {
    const { world, playable, problems } = await readFolder({ ...ROOMS, ...files });
    expect([playable, world.items.size]).toEqual([true, items]);
    expect(problems).toMatchObject([problem('warning', 1, words)]);
  });

  test.each([
    ['Monsters.txt', MANOR.characters, 'rename it Character.txt'],
    ['Loot.csv', sheet('items', ','), 'rename it item.txt'],
    ['riddles.txt', Buffer.from(`\uFEFF${MANOR.puzzles}`, 'utf16le'), 'rename it puzzles.txt'],
    ['story.txt', 'title%The Manor\nstart%R01', 'rename it heist.txt'],
    ['Upstairs.txt', MANOR.rooms, 'move them into Room.txt'],
  ])('%s is not read, and is told the name that it should have', async (file, text, mend) => {
    const { playable, problems } = await readFolder({ ...ROOMS, [file]: text });
    expect([playable, problems]).toMatchObject([true, [{ file, ...problem('warning', 1, mend) }]]);
  });

  test('a text that holds no records is left in peace', async () => {
    const notes = { 'README.txt': 'Start here, then go north, and be 100% quiet.\nBy Kit', 'empty.txt': '' };
    expect((await readFolder({ ...ROOMS, ...notes })).problems).toEqual([]);
  });

  test('the checker names each picture that fits no room or floor', async () => {
    const pictures = { 'Cover.PNG': '', 'r01.jpg': '', 'F1.png': '', 'Sót╞o.png': '', '._F1.png': '' };
    const { problems } = await checkWorld(await readWorldFolder(folderWith({ ...ROOMS, ...pictures })));
    expect(problems.filter(({ file }) => file !== 'Room.txt')).toMatchObject([
      { file: 'Sót╞o.png', ...problem('warning', 1, /fits no room or floor/) },
    ]);
  });

  test('two near misses for the rooms are an error', async () => {
    const { problems } = await readFolder({ 'Rooms.txt': MANOR.rooms, 'Room.csv': MANOR.rooms });
    expect(problems).toMatchObject([problem('error', 1, /Both/)]);
  });

  test('only names that could be read are a world’s', () => {
    const ours = ['ROOM.TXT', 'Room.txt.txt', 'items.csv', 'puzzle.tsv', 'heist.csv.txt'];
    expect([...ours, 'Room', 'room.exe', 'bedroom.txt', '._Room.txt', 'items.xlsx'].filter(isAWorldFile)).toEqual(ours);
  });

  test('a file that is not Unicode gets one warning', async () => {
    const bytes = Buffer.from(
      'R1%F1%A%a%,,,\nR2%F1%\xc7\xe0\xeb%b%,,,\nR3%F1%\xcf\xee\xe4\xe2\xe0\xeb%c%,,,',
      'latin1',
    );
    const { problems } = await readFolder({ 'Room.txt': bytes });
    expect(problems).toMatchObject([problem('warning', 2, /Windows-1251.*UTF-8/)]);
  });

  test('the one world a level down is read, with its pictures, and followed as it changes', async () => {
    const folder = folderWith({ 'Manor/Rooms.txt': MANOR.rooms, 'Manor/F1.png': 'picture', 'Art/F1.png': '' });
    expect(await worldFolderIn(folder)).toBe(path.join(folder, 'Manor'));
    expect(readWorld(await readWorldFolder(folder)).world.rooms.size).toBe(6);
    expect(String(await readPicture(folder, 'F1'))).toBe('picture');

    const stamps = [await stampOf(folder)];
    for (const text of ['', MANOR.items]) stamps.push(await stampOf(folderWith({ 'Manor/items.csv': text }, folder)));
    expect(new Set(stamps).size).toBe(3);
  });

  test('a folder with rooms of its own, or with several worlds, stands for itself', async () => {
    const own = folderWith({ ...ROOMS, 'Old/Room.txt': '' });
    const several = folderWith({ 'One/Room.txt': '', 'Two/Room.txt': '' });
    expect([await worldFolderIn(own), await worldFolderIn(several)]).toEqual([own, several]);
    expect(readWorld(await readWorldFolder(several)).problems.at(-1).message).toContain('holds 2 worlds');
  });
});
