import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { Store } from '../../../../main/storage/store';
import { worldIdOf } from '../../../../main/worlds/identity';
import { KnownWorlds } from '../../../../main/worlds/known-worlds';
import { addArchive, readSharedWorld, shareWorld } from '../../../../main/worlds/sharing';
import { MANOR } from '../../renderer/games/jewel-thief/worlds';
import { scratchFolder } from '../../support/folders';

const FILES = { 'Room.txt': MANOR.rooms, 'item.txt': MANOR.items, 'heist.txt': 'title%The Manor\nauthor%Zoë' };
const OTHER = { 'Room.txt': 'R01%F1%Deck%Wet.%,,,%0' };

let home = '';
let known = null;
const reopened = () => new KnownWorlds(new Store(path.join(home, 'data')), 'worlds', []);
beforeEach(() => {
  home = scratchFolder();
  known = reopened();
});

function folderOf(name, files = FILES) {
  const folder = path.join(home, name);
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(path.join(folder, file), text);
  return folder;
}

const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, text]) => [name, typeof text === 'string' ? strToU8(text) : text]),
    ),
  );

function archiveOf(bytes, name = 'gift.heist') {
  writeFileSync(path.join(home, name), bytes);
  return path.join(home, name);
}

const add = (files) => addArchive(known, path.join(home, 'data', 'shared'), archiveOf(zipOf(files)));
const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

describe('an archive', () => {
  test('holds a world’s files and pictures, and nothing else from its folder', async () => {
    const folder = folderOf('Manor', { ...FILES, 'cover.png': 'picture', 'diary.txt': 'private', 'run.exe': 'MZ' });
    const file = path.join(home, 'Manor.heist');
    expect(await shareWorld(folder, file)).toEqual({ problem: null });
    expect(Object.keys(unzipSync(readFileSync(file))).sort()).toEqual([
      'Room.txt',
      'cover.png',
      'heist.txt',
      'item.txt',
    ]);
    expect((await readSharedWorld(file)).files.rooms.text).toBe(MANOR.rooms);
  });

  test('is not made of a world that cannot be played', async () => {
    const file = path.join(home, 'Bad.heist');
    const { problem } = await shareWorld(folderOf('Bad', { ...FILES, 'heist.txt': 'start%R99' }), file);
    expect([problem, existsSync(file)]).toEqual([expect.stringContaining('heist.txt, line 1'), false]);
  });

  test('may have its world one level down, and only a world’s own kinds of file are unpacked', async () => {
    const strays = { 'setup.exe': 'MZ', 'con.png': 'x', 'a:b.png': 'x', 'deep/Room.txt': 'x', '._Room.txt': 'x' };
    const { entry } = await add(within('My World', { ...FILES, ...strays, 'R01.jpg': 'picture' }));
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
  ])('is refused, with nothing written (%#)', async (files, reason) => {
    expect(await add(files)).toEqual({ entry: null, problem: expect.stringContaining(reason) });
    expect(readdirSync(home)).toEqual(['gift.heist']);
  });

  test('keeps pictures with long names, and with accents as macOS writes them', async () => {
    const long = `${'a'.repeat(80)}.png`;
    const { entry } = await add({ ...FILES, [long]: 'x', ['Étage.png'.normalize('NFD')]: 'x' });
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

describe('a world keeps the ID that its saves are under', () => {
  test('in a newer copy that is shared, which takes the place of the older', async () => {
    const { entry: first } = await add(FILES);
    const { entry: second } = await add({ ...FILES, 'Room.txt': `${MANOR.rooms}\nR07%F1%Den%New.%,,,` });
    const { entry: other } = await add({ ...FILES, 'heist.txt': 'title%Another Manor' });
    expect([second.id === first.id, other.id === first.id]).toEqual([true, false]);
    expect(readFileSync(path.join(second.folder, 'Room.txt'), 'utf8')).toContain('Den');
  });

  test('and the player’s edits, when the same file is opened again', async () => {
    const { entry } = await add(FILES);
    writeFileSync(path.join(entry.folder, 'heist.txt'), 'title%The Manor\nintro%Mine.');
    expect(readFileSync(path.join((await add(FILES)).entry.folder, 'heist.txt'), 'utf8')).toContain('Mine.');
  });

  test('from a small stranger, whatever their hashes', async () => {
    const roomsOf = (name, count) =>
      Array.from({ length: count }, (_, room) => `R${room}%F1%${name} ${room}%%,,,`).join('\n');
    const ids = [(await add({ 'Room.txt': roomsOf('Bank', 300) })).entry.id];
    for (const name of ['Hut', 'Barn', 'Cave', 'Den']) ids.push((await add({ 'Room.txt': roomsOf(name, 3) })).entry.id);
    expect(new Set(ids).size).toBe(5);
  });

  test('when two that are much alike move together', async () => {
    const grown = (name) => ({ ...FILES, 'Room.txt': `${MANOR.rooms}\nR07%F1%${name}%New.%,,,` });
    const before = [
      await known.add(folderOf('p/one', grown('Den'))),
      await known.add(folderOf('p/two', grown('Shed'))),
    ];
    renameSync(path.join(home, 'p'), path.join(home, 'q'));
    const after = [await known.add(path.join(home, 'q', 'one')), await known.add(path.join(home, 'q', 'two'))];
    expect(after.map(({ entry }) => entry.id)).toEqual(before.map(({ entry }) => entry.id));
  });

  test('from version 1, though a copy of it has gone missing', async () => {
    const original = folderOf('Manor');
    folderOf(`data/worlds/${worldIdOf(original)}`, { 'old.txt': '' });
    rmSync((await known.add(folderOf('Copy'))).entry.folder, { recursive: true });
    expect((await known.add(original)).entry.id).toBe(worldIdOf(original));
  });

  test('when its folder is renamed, but not in a copy or in another world', async () => {
    const { entry } = await known.add(folderOf('Manor'));
    const copy = await known.add(folderOf('Copy'));
    renameSync(entry.folder, path.join(home, 'Renamed'));
    expect((await reopened().list()).worlds.map(({ isMissing }) => isMissing)).toEqual([false, true]);
    const [other, moved] = [await known.add(folderOf('Ship', OTHER)), await known.add(path.join(home, 'Renamed'))];
    expect([copy, other, moved].map((each) => each.entry.id === entry.id)).toEqual([false, false, true]);
  });

  test('when it is found by hand, and another world is not taken for it', async () => {
    const { entry } = await known.add(folderOf('Manor'));
    renameSync(entry.folder, path.join(home, 'Renamed'));
    expect((await known.moveTo(entry.id, folderOf('Ship', OTHER))).problem).toContain('another world');
    expect((await known.moveTo(entry.id, path.join(home, 'Renamed'))).entry).toMatchObject({
      id: entry.id,
      isMissing: false,
    });
  });

  test('from a new world that is given its old name', async () => {
    const { entry } = await known.add(folderOf('My Heist'));
    renameSync(entry.folder, path.join(home, 'Renamed'));
    const fresh = await known.addBrandNew(folderOf('My Heist'));
    const moved = await known.add(path.join(home, 'Renamed'));
    expect([fresh.entry.id === entry.id, moved.entry.id === entry.id]).toEqual([false, true]);
  });

  test('from version 1, listed or not, and after it is taken off the shelf', async () => {
    const [listed, unlisted] = [folderOf('Manor'), folderOf('Ship', OTHER)];
    folderOf('data', { 'worlds.json': JSON.stringify({ version: 1, data: [listed] }) });
    expect((await known.list()).worlds).toMatchObject([{ id: worldIdOf(listed), name: 'The Manor' }]);
    expect((await known.add(unlisted)).entry.id).toBe(worldIdOf(unlisted));

    await known.forget(worldIdOf(listed));
    renameSync(listed, path.join(home, 'Renamed'));
    expect((await reopened().list()).worlds).toHaveLength(1);
    expect((await reopened().add(path.join(home, 'Renamed'))).entry.id).toBe(worldIdOf(listed));
  });
});
