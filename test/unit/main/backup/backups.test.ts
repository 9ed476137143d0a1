import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { writeBackupFile } from '../../../../main/backup/backup-file';
import { Backups } from '../../../../main/backup/backups';
import { Players } from '../../../../main/storage/players';
import { Store } from '../../../../main/storage/store';
import { shelfFile, unreadWorld } from '../../../../main/worlds/shelf-file';
import { playersShelves } from '../../../../main/worlds/shelves';
import { scratchFolder } from '../../support/folders';
import { contentsOf, plant, sampleData } from '../../support/stored';

const stored = (name, version) => JSON.stringify({ version, data: sampleData(name, version) });
const BELONGINGS = {
  'lives_state.txt': 'version: 1\r\nlives: 2\r\nlocked until: not locked\r\n',
  'settings.json': stored('settings.json', 1),
  'hoard.json': stored('hoard.json', 1),
  'magical-arena.json': 'torn',
  'magical-arena.json.previous': stored('magical-arena.json', 3),
  'days/daily-board/2026-12.json': stored('daily-board.json', 1),
  'worlds/heist/resume.json': stored('resume.json', 2),
  'worlds/heist/Zoë’s.txt': stored('save.txt', 2),
};
const NOT_THEIRS = {
  'windows.json': '{}',
  'logs/main.log': 'x',
  'players/2/hoard.json': '{}',
  'worlds/heist/a.txt.7.tmp': '',
};

async function pc(files = {}) {
  const folder = plant(scratchFolder(), files);
  const store = new Store(folder);
  const players = await Players.load(store);
  const shelves = playersShelves(store, folder, players);
  return { folder, players, shelves, backups: new Backups(folder, store, players, shelves) };
}

async function backupOf(name) {
  const { players, backups } = await pc({ ...BELONGINGS, ...NOT_THEIRS });
  await players.change({ type: 'edit', id: 1, profile: { name, portrait: 'fox' } });
  const file = path.join(scratchFolder(), 'Kit.dragon');
  expect(await backups.backUp(1, file)).toEqual({ problem: null });
  return file;
}

test('a backup holds all that is the player’s and nothing else, and comes back as a new player', async () => {
  const own = { 'hoard.json': '{"version":1,"data":{"treasures":[]}}' };
  const { folder, players, backups } = await pc(own);
  expect(await backups.restore(await backupOf('Kit'))).toEqual({ name: 'Kit', problem: null });
  expect(players.roster).toMatchObject({ playing: 1, players: [{ id: 1 }, { id: 2, name: 'Kit', portrait: 'fox' }] });
  expect(contentsOf(path.join(folder, 'players', '2'))).toEqual(BELONGINGS);
  expect(contentsOf(folder)).toMatchObject(own);
});

test.each([
  ['Kit', ['Kit', 'Kit (2)', 'Kit (3)']],
  ['Player 1', ['Player 1 (2)', 'Player 1 (3)', 'Player 1 (4)']],
  ['x'.repeat(24), ['x'.repeat(24), `${'x'.repeat(18)} (2)`, `${'x'.repeat(18)} (3)`]],
])('restoring %s three times overwrites nobody', async (name, names) => {
  const [file, { players, backups }] = [await backupOf(name), await pc()];
  for (const _ of names) await backups.restore(file);
  expect(players.roster.players.map((player) => player.name)).toEqual(['Player 1', ...names]);
});

const rezipped = (change) => (file) => writeFileSync(file, zipSync(change(unzipSync(readFileSync(file)))));
const holding = (name, text) => rezipped((files) => ({ ...files, [name]: Buffer.from(text) }));
const madeWith = (name) => (file) =>
  writeBackupFile(file, { profile: { name: 'Kit', portrait: 'fox' }, files: new Map([[name, Buffer.from('{}')]]) });

test.each([
  ['cut short', (file) => writeFileSync(file, readFileSync(file).subarray(0, -40)), 'it is damaged, or is no backup'],
  ['empty', (file) => writeFileSync(file, ''), 'it is damaged, or is no backup'],
  ['some other zip file', rezipped(() => ({ 'Room.txt': Buffer.from('R1') })), 'it is not a backup'],
  ['changed inside', holding('hoard.json', '{}'), 'its hoard.json is damaged'],
  ['short of a file', rezipped(({ 'hoard.json': _, ...rest }) => rest), 'hoard.json is missing'],
  ['of a later kind', holding('backup.json', '{"version":99}'), 'made by a newer Dragon Arcade'],
  ['holding a later file', holding('worlds/heist/resume.json', '{"version":99}'), 'made by a newer Dragon Arcade'],
  ['holding an unknown file', madeWith('fifth-game.json'), 'fifth-game.json, which this Dragon Arcade does not know'],
  ['holding a name that Windows keeps', madeWith('worlds/heist/NUL.txt'), 'does not know'],
  ['holding a path out of its folder', madeWith('worlds/../x.txt'), 'it is damaged'],
])('a backup that is %s is refused with the reason, and changes nothing', async (_, spoil, reason) => {
  const [file, { folder, players, backups }] = [await backupOf('Kit'), await pc(BELONGINGS)];
  await spoil(file);
  expect(await backups.restore(file)).toEqual({ name: null, problem: expect.stringContaining(reason) });
  expect([contentsOf(folder), players.roster.players.length]).toEqual([BELONGINGS, 1]);
});

describe('a shelf', () => {
  const COPY = '5b1c0a7e90d2f314/0badf00d/Gift';
  const gift = { ...unreadWorld('5b1c0a7e90d2f314', COPY, true), title: 'The Gift' };
  const rooms = (name) => `R1%F1%${name}%Plain.%,,,%0`;
  const keeping = (name, ...others) => ({
    'worlds/shelf.json': shelfFile.format.encode([gift, ...others]),
    [`worlds/${gift.id}/porch.txt`]: stored('save.txt', 2),
    [`shared/${COPY}/Room.txt`]: rooms(name),
  });
  const backUp = async (files) => {
    const file = path.join(scratchFolder(), 'Kit.dragon');
    return { file, ...(await (await pc(files)).backups.backUp(1, file)) };
  };

  test('travels with its shared worlds and their saves, and leaves another player’s copy alone', async () => {
    const draft = unreadWorld('draft', plant(path.join(scratchFolder(), 'Draft'), { 'Room.txt': rooms('Study') }));
    const { file } = await backUp({
      ...keeping('Mine', draft),
      'shared/0123456789abcdef/01234567/Theirs/Room.txt': 'x',
    });
    expect(Object.keys(unzipSync(readFileSync(file))).filter((name) => name.endsWith('Room.txt'))).toEqual([
      `shared/${COPY}/Room.txt`,
    ]);

    const { folder, shelves, backups } = await pc(keeping('Theirs'));
    expect((await backups.restore(file)).problem).toBeNull();
    expect(contentsOf(folder)).toMatchObject(keeping('Theirs'));
    expect(await shelves.use(2, (shelf) => shelf.list())).toMatchObject([
      { id: gift.id, isShared: true, isMissing: false, outline: { start: 'Mine' } },
      { id: 'draft', name: 'Draft', isMissing: true },
    ]);
    expect(await shelves.use(2, (shelf) => shelf.savesOf(gift.id).list())).toMatchObject([{ name: 'porch' }]);
  });

  test('that cannot be read is not left out in silence', async () => {
    expect((await backUp({ 'worlds/shelf.json': '{"version":99}' })).problem).toContain(
      'shelf of worlds could not be read',
    );
  });

  test.each([
    [{ [`shared/${COPY}/item.txt`]: 'x'.repeat(8 * 2 ** 20 + 1) }, 'limit of 8 MB'],
    [{ [`shared/${COPY}/ROOM.TXT`]: 'x' }, 'same name'],
    [{ [`shared/${COPY}/setup.exe`]: 'MZ' }, 'does not know'],
    [{ [`shared/${COPY}/con.png`]: 'x' }, 'does not know'],
    [
      { 'worlds/shelf.json': shelfFile.format.encode([{ ...gift, folder: '../../players' }]) },
      'shelf of worlds is damaged',
    ],
    [{ 'worlds/shelf.json': '{"version":99}' }, 'newer Dragon Arcade'],
  ])('is held to an archive’s limits, and a refusal changes nothing (%#)', async (faults, reason) => {
    const [file, { folder, backups }] = [path.join(scratchFolder(), 'Kit.dragon'), await pc()];
    const files = Object.entries({ ...keeping('Mine'), ...faults }).map(([name, text]) => [name, Buffer.from(text)]);
    await writeBackupFile(file, { profile: { name: 'Kit', portrait: 'fox' }, files: new Map(files) });
    expect([(await backups.restore(file)).problem, contentsOf(folder)]).toEqual([expect.stringContaining(reason), {}]);
  });

  test('leaves no world behind when its player cannot be stored', async () => {
    const [{ file }, { folder, backups }] = [await backUp(keeping('Mine')), await pc({ players: 'a file' })];
    expect([(await backups.restore(file)).name, contentsOf(folder)]).toEqual([null, { players: 'a file' }]);
  });
});

test('a backup that cannot be written is not called made', async () => {
  const { folder, backups } = await pc(BELONGINGS);
  expect((await backups.backUp(1, path.join(folder, 'nowhere', 'a.dragon'))).problem).toContain('could not be made');
});
