import { existsSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { sweep } from '../../../../main/sweep';
import { moveSaves } from '../../../../main/worlds/moving-saves';
import { deleteSpare, listStowed, putBack } from '../../../../main/worlds/storeroom';
import { FILES, filesBelow, GROWN, Machine, OTHER } from './machine';

const ID = '5b1c0a7e90d2f314';
const COPY = `${ID}/0badf00d/Zoë’s gift`;
const entryV2 = (folder, fields = {}) => ({
  ...{ id: ID, folder, isShared: true, isShelved: true, stamp: 'x', title: 'The Manor', author: null, likeness: [1] },
  ...fields,
});

let pc = null;
beforeEach(() => {
  pc = new Machine([1, 2]);
});

function plantVersion2(...data) {
  pc.folderOf(`data/shared/${COPY}`);
  pc.folderOf('data', { 'worlds.json': JSON.stringify({ version: 2, data }) });
}
const names = async (player) => (await pc.list(player)).map(({ name, isMissing }) => (isMissing ? `${name}?` : name));

describe('the shelf that everyone shared', () => {
  test.each([
    [`C:\\Users\\Zoë\\AppData\\Roaming\\Dragon Arcade\\shared\\${COPY.replaceAll('/', '\\')}`, true],
    [`/home/zoë/.config/Dragon Arcade/shared/${COPY}`, true],
    [`D:\\Arcade\\shared\\${COPY.replaceAll('/', '\\')}`, false],
  ])('keeps the world that was in %s, for every player', async (folder, isShared) => {
    plantVersion2(entryV2(folder, { isShared }));
    for (const player of [1, 2])
      expect(await pc.list(player)).toMatchObject([
        { id: ID, isShared: true, isMissing: false, folder: path.join(pc.data, 'shared', ...COPY.split('/')) },
      ]);
  });

  test('is handed out once: a removal stays one player’s own, and a newcomer has nothing', async () => {
    plantVersion2(entryV2(`/old/shared/${COPY}`));
    await pc.takeOff(ID);
    pc.launch([1, 2, 3]);
    expect([await names(1), await names(2), await names(3)]).toEqual([[], ['The Manor'], []]);
  });

  test('loses only its bad entry, and says so', async () => {
    plantVersion2(entryV2('', { id: 7 }), entryV2(`/old/shared/${COPY}`));
    expect(await names(1)).toEqual(['The Manor']);
    expect([pc.shelves.takeProblem(1), pc.shelves.takeProblem(1)]).toEqual([
      expect.stringContaining('Set aside: 1 world.'),
      null,
    ]);
  });
});

test('a shared world moves with the data folder', async () => {
  await pc.open(pc.archiveOf(FILES));
  renameSync(pc.data, `${pc.data} 2`);
  pc.data += ' 2';
  pc.launch();
  expect(await names(1)).toEqual(['The Manor']);
});

test('a bad entry costs a shelf that entry, which can be put back with its saves', async () => {
  const { id } = await pc.open(pc.archiveOf(FILES));
  await pc.open(pc.archiveOf(OTHER));
  await pc.play(id, 'save porch');
  const file = path.join(pc.data, 'worlds', 'shelf.json');
  writeFileSync(file, readFileSync(file, 'utf8').replace(`"folder":"${id}`, '"folder":"../..'));
  pc.launch();
  expect([await names(1), pc.shelves.takeProblem(1)]).toEqual([['The Ship'], expect.stringContaining('1 world')]);
  const [stowed] = await listStowed(pc.shelves, 1);
  await putBack(pc.shelves, 1, stowed.key);
  expect((await pc.list())[0]).toMatchObject({ id, name: 'The Manor' });
});

test('one player’s new edition leaves the other’s as it was', async () => {
  plantVersion2(entryV2(`/old/shared/${COPY}`));
  await pc.open(pc.archiveOf(GROWN), ID);
  expect([(await pc.list(1))[0].outline.rooms, (await pc.list(2))[0].outline.rooms]).toEqual([7, 6]);
});

describe('a shared world', () => {
  const isOnDisk = () => existsSync(path.join(pc.data, 'shared', ID));

  test('can be deleted only when it is on nobody’s shelf, and its saves stay', async () => {
    plantVersion2(entryV2(`/old/shared/${COPY}`));
    await pc.play(ID, 'save porch');
    await pc.takeOff(ID);
    expect(await listStowed(pc.shelves, 1)).toMatchObject([{ key: COPY, spareBytes: null, canGoBack: true }]);
    expect([(await deleteSpare(pc.launch().shelves, COPY)).problem, isOnDisk()]).toEqual([expect.any(String), true]);
    await pc.takeOff(ID, 2);
    expect([await deleteSpare(pc.shelves, COPY), isOnDisk()]).toEqual([{ problem: null }, false]);
    expect(await listStowed(pc.shelves, 1)).toMatchObject([{ saves: ID, canGoBack: false, spareBytes: null }]);
  });

  test('that only an erased player kept is offered for deletion, but not while a shelf cannot be read', async () => {
    await pc.open(pc.archiveOf(FILES), null, 2);
    writeFileSync(path.join(pc.data, 'players', '2', 'worlds', 'shelf.json'), '{"version":99}');
    expect(await listStowed(pc.launch().shelves, 1)).toEqual([]);
    rmSync(path.join(pc.data, 'players'), { recursive: true });
    expect(await listStowed(pc.launch([1]).shelves, 1)).toMatchObject([
      { name: 'The Manor', spareBytes: Buffer.byteLength(Object.values(FILES).join('')) },
    ]);
  });
});

describe('saves that are moved', () => {
  const turnsIn = async (saves) =>
    Object.fromEntries((await saves.list()).map(({ name, summary }) => [name, summary.turns]));

  test('can come from a world that has no entry, with the game in progress', async () => {
    await pc.play(ID, 'take sword', 'save porch');
    await pc.play('heist', 'save mine');
    expect(await listStowed(pc.shelves, 1)).toMatchObject([{ saves: ID, note: '1 save · last in Porch' }]);
    const [from, to] = [await pc.savesOf(ID), await pc.savesOf('heist-2')];
    expect(await moveSaves(from, to, ['porch'], true)).toEqual({ problem: null });
    expect([await turnsIn(to), (await to.readResume()).value.typed, await from.hasAny()]).toEqual([
      { porch: 1 },
      ['take sword', 'save porch'],
      false,
    ]);
  });

  test('overwrite nothing, and leave those that were not chosen or cannot be read', async () => {
    await pc.play('a', 'save stays', 'take sword', 'save porch', 'drop sword');
    await pc.play('b', 'save PORCH');
    pc.folderOf('data/worlds/a', { 'newer.txt': '{"version":99}' });
    const [from, to] = [await pc.savesOf('a'), await pc.savesOf('b')];
    expect((await moveSaves(from, to, ['newer', 'porch'], true)).problem).toContain('still where it was');
    expect([await turnsIn(to), (await to.readResume()).value.state.turns]).toEqual([
      { PORCH: 0, 'porch 2': 1, 'moved game': 2 },
      0,
    ]);
    expect((await from.list()).map(({ name }) => name)).toEqual(['stays', 'newer']);
  });
});

test('one bad line of a game in progress costs that line', async () => {
  await pc.play(ID, 'take sword', 'n');
  const file = path.join(pc.data, 'worlds', ID, 'resume.json');
  writeFileSync(file, readFileSync(file, 'utf8').replace('"take sword"', '7'));
  expect(await (await pc.savesOf(ID)).readResume()).toMatchObject({
    value: { roomName: 'Great Hall', typed: ['n'] },
    problem: expect.stringContaining('Set aside: 1 typed command.'),
  });
});

test('what a kill leaves is swept, and nothing else', async () => {
  plantVersion2(entryV2(`/old/shared/${ID}/0badf00d/kept.tmp`));
  await pc.list();
  const plant = (name) => pc.folderOf(path.dirname(name), { [path.basename(name)]: 'x' });
  const kept = [`data/shared/${ID}/0badf00d/kept.tmp/Room.txt`, 'data/worlds/a/b.1.tmp.txt', 'data/Cache/1.2.tmp'];
  for (const name of [...kept, 'temp/dragon-arcade-source/notes.txt', 'data/now.7.tmp']) plant(name);
  utimesSync(path.join(pc.data, 'now.7.tmp'), new Date(), new Date(Date.now() + 120_000));
  const before = filesBelow(pc.home);

  const strays = ['data/hoard.json.41.tmp', 'data/players/2/worlds/a/b.txt.41.tmp', 'temp/dragon-arcade-Ab3xYz/R1.png'];
  for (const name of [
    ...strays,
    'data/players/0f8b6a52-3c1d-4e7f-9a20-5b1c0a7e90d2.tmp/hoard.json',
    `data/shared/${ID}/12345678/gift.tmp/R1.png`,
  ])
    plant(name);
  await sweep(pc.data, path.join(pc.home, 'temp'), pc.shelves, Date.now() + 60_000);
  expect(filesBelow(pc.home)).toEqual(before);
});
