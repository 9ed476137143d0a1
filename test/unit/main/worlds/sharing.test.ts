import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { readSharedWorld } from '../../../../main/worlds/archive';
import { parcelOf } from '../../../../main/worlds/sharing';
import { MANOR } from '../../renderer/games/jewel-thief/worlds';
import { FILES, filesBelow, Machine, zipOf } from './machine';

let pc = null;
beforeEach(() => {
  pc = new Machine();
});

const archiveOf = (bytes) => pc.archiveOf(bytes);
const add = (files) => pc.open(archiveOf(files));
const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

describe('an archive', () => {
  test('holds what its world uses and its edition, and nothing else from the folder', async () => {
    const pictures = { 'cover.png': 'x', 'r01.JPG': 'x', 'F2.png': 'x', 'R02.svg': 'x' };
    const strays = {
      'F3.png': 'x',
      'IMG.svg': 'x',
      'IMG_0042.jpg': 'x',
      'diary.txt': 'x',
      'items.csv': 'x',
      'puzzle.txt': 'My ideas\nare\nprivate',
    };
    const folder = pc.folderOf('Manor', { ...FILES, ...pictures, ...strays });
    const before = filesBelow(folder);
    const file = await pc.share(folder, 'Manor.heist');
    expect(Object.keys(unzipSync(readFileSync(file))).sort()).toEqual(
      [...Object.keys({ ...FILES, ...pictures }), 'edition.json'].sort(),
    );
    expect([(await parcelOf(folder)).leftOut, filesBelow(folder)]).toEqual([Object.keys(strays).sort(), before]);
    expect((await readSharedWorld(file)).files.rooms.text).toBe(MANOR.rooms);
  });

  test('is not made of a world that cannot be played', async () => {
    expect(await parcelOf(pc.folderOf('Bad', { ...FILES, 'heist.txt': 'start%R99' }))).toContain('heist.txt, line 1');
  });

  test('may have its world one level down, and only a world’s own kinds of file are unpacked', async () => {
    const strays = { 'setup.exe': 'MZ', 'con.png': 'x', 'a:b.png': 'x', 'deep/Room.txt': 'x', '._Room.txt': 'x' };
    const entry = await add(within('My World', { ...FILES, ...strays, 'R01.jpg': 'picture' }));
    expect(entry).toMatchObject({ name: 'The Manor', author: 'Zoë', isShared: true });
    expect(readdirSync(entry.folder).sort()).toEqual(['R01.jpg', 'Room.txt', 'heist.txt', 'item.txt']);
  });

  test.each([
    [{ 'notes.txt': 'hello' }, 'no Room.txt'],
    [{ ...within('a', FILES), ...within('b', FILES) }, 'more than one world'],
    [{ ...FILES, 'ROOM.TXT': 'x' }, 'same name'],
    [{ ...FILES, '../Character.txt': 'x' }, 'not a sound zip'],
    [{ ...FILES, 'C:/Character.txt': 'x' }, 'not a sound zip'],
    [{ ...FILES, 'puzzles.txt': new Uint8Array(8 * 2 ** 20 + 1) }, 'limit of 8 MB'],
    [{ ...FILES, 'heist.txt': 'start%R99' }, 'cannot be played'],
    [{ ...FILES, 'edition.json': '{"version":1,"data":{}}' }, 'edition.json is damaged'],
    [{ ...FILES, 'edition.json': '{"version":2}' }, 'newer Dragon Arcade'],
  ])('is refused, with nothing written (%#)', async (files, reason) => {
    expect(await pc.offer(archiveOf(files))).toEqual({ entry: null, problem: expect.stringContaining(reason) });
    expect(Object.keys(filesBelow(pc.home))).toEqual(['gift.heist']);
  });

  test.each(['Manor/Manor', './Manor', '.', 'Users/Kit/Documents/Manor'])(
    'may have its world in %s',
    async (folder) => {
      const files = { ...within(folder, FILES), [`${folder}/old/Room.txt`]: 'x' };
      expect((await readSharedWorld(archiveOf(files))).files.rooms.text).toBe(MANOR.rooms);
    },
  );

  test('opens when its folder has a Shift-JIS name with the byte of a backslash in it', async () => {
    const bytes = Buffer.from(zipOf(within('@@@@', FILES)))
      .toString('latin1')
      .replaceAll('@@@@', '\x95\x5c\x8e\x86');
    const file = archiveOf(new Uint8Array(Buffer.from(bytes, 'latin1')));
    expect((await readSharedWorld(file)).files.rooms.text).toBe(MANOR.rooms);
  });

  test.each([
    [9, 'Deflate64'],
    [14, 'LZMA'],
    [77, 'method 77'],
  ])('with compression %i is refused by its name, with the way to make one that opens', async (method, name) => {
    const bytes = Buffer.from(zipOf({ 'Room.txt': MANOR.rooms }));
    bytes.writeUInt16LE(method, bytes.indexOf('PK\x01\x02') + 10);
    expect(await readSharedWorld(archiveOf(new Uint8Array(bytes)))).toMatch(new RegExp(`${name}.*zipped with Deflate`));
  });

  test('shows the checker its other texts and its pictures', async () => {
    const found = await readSharedWorld(archiveOf({ ...FILES, 'Foes.txt': 'C1', 'Attic.png': 'x' }));
    expect(found).toMatchObject({ otherTexts: [{ name: 'Foes.txt', text: 'C1' }], pictures: ['Attic.png'] });
  });

  test('keeps pictures with long names, and with accents as macOS writes them', async () => {
    const long = `${'a'.repeat(80)}.png`;
    const entry = await add({ ...FILES, [long]: 'x', ['Étage.png'.normalize('NFD')]: 'x' });
    expect(readdirSync(entry.folder)).toEqual(expect.arrayContaining([long, 'Étage.png']));
  });

  test('that understates its size is refused', async () => {
    const bytes = Buffer.from(zipOf({ 'Room.txt': `${MANOR.rooms}\n#${'x'.repeat(100_000)}` }));
    bytes.writeUInt32LE(500, bytes.indexOf('PK\x01\x02') + 24);
    expect(await readSharedWorld(archiveOf(bytes))).toContain('not a sound zip');
  });

  test('with any damage at all gives its own world whole, or a refusal', async () => {
    const sound = zipOf(FILES);
    const damage = fc.array(fc.tuple(fc.nat(sound.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
    const outcomes = new Set();
    await fc.assert(
      fc.asyncProperty(
        damage,
        fc.oneof(fc.constant(sound.length), fc.constant(sound.length), fc.nat(sound.length)),
        async (changes, length) => {
          const bytes = sound.slice(0, length);
          for (const [place, value] of changes) bytes[place] = value;
          const read = await readSharedWorld(archiveOf(bytes));
          outcomes.add(typeof read);
          if (typeof read === 'string') expect(read).toMatch(/^gift\.heist could not be opened: [^\n]+\.$/);
          else for (const { text } of Object.values(read.files)) expect(Object.values(FILES)).toContain(text);
        },
      ),
      { numRuns: 400 },
    );
    expect(outcomes).toEqual(new Set(['string', 'object']));
  });
});
