import * as disk from 'node:fs/promises';
import path from 'node:path';
import { Backups } from '../../../../main/backup/backups';
import { Players } from '../../../../main/storage/players';
import { Store } from '../../../../main/storage/store';
import { shelfFile, unreadWorld } from '../../../../main/worlds/shelf-file';
import { playersShelves } from '../../../../main/worlds/shelves';
import { scratchFolder } from '../../support/folders';
import { contentsOf, plant, sampleData } from '../../support/stored';

jest.mock('node:fs/promises', () => ({ ...jest.requireActual('node:fs/promises'), writeFile: jest.fn() }));
const { writeFile } = jest.requireActual('node:fs/promises');

const stored = (name, version) => JSON.stringify({ version, data: sampleData(name, version) });
const GIFT = unreadWorld('5b1c0a7e90d2f314', '5b1c0a7e90d2f314/0badf00d/Gift', true);
const OWN = { 'hoard.json': stored('hoard.json', 1), [`worlds/${GIFT.id}/porch.txt`]: stored('save.txt', 2) };
const SHELVED = {
  'worlds/shelf.json': shelfFile.format.encode([GIFT]),
  [`shared/${GIFT.folder}/Room.txt`]: 'R1%F1%Porch%Plain.%,,,%0',
  [`shared/${GIFT.folder}/heist.txt`]: 'title%The Gift',
};
const AT_HOME = { 'hoard.json': '{"version":1,"data":{"treasures":[]}}' };

async function launchWith(files) {
  const folder = plant(scratchFolder(), files);
  const store = new Store(folder);
  const players = await Players.load(store);
  const shelves = playersShelves(store, folder, players);
  return { folder, players, shelves, backups: new Backups(folder, store, players, shelves) };
}

test('a restore that is killed at any write leaves the whole player or none, and can be done again', async () => {
  const file = path.join(scratchFolder(), 'Kit.dragon');
  disk.writeFile.mockImplementation(writeFile);
  await (await launchWith({ ...OWN, ...SHELVED })).backups.backUp(1, file);

  // What a kill would leave: the data folder as it is before each write, half-way through it, and after it.
  const [pc, remains] = [await launchWith(AT_HOME), []];
  disk.writeFile.mockImplementation(async (to, bytes, options) => {
    remains.push(contentsOf(pc.folder));
    for (const part of [bytes.slice(0, bytes.length / 2), bytes]) {
      await writeFile(to, part, options);
      remains.push(contentsOf(pc.folder));
    }
  });
  await pc.backups.restore(file);
  disk.writeFile.mockImplementation(writeFile);

  const counts = new Set();
  for (const files of remains) {
    const { folder, players, shelves, backups } = await launchWith(files);
    counts.add(players.roster.players.length);
    expect((await backups.restore(file)).problem).toBeNull();
    expect(contentsOf(folder)).toMatchObject(AT_HOME);
    for (const { id } of players.roster.players.slice(1)) {
      expect(contentsOf(path.join(folder, players.folderOf(id)))).toMatchObject(OWN);
      expect(await shelves.use(id, (shelf) => shelf.list())).toMatchObject([
        { name: 'The Gift', outline: { start: 'Porch' }, isMissing: false },
      ]);
    }
  }
  expect([...counts]).toEqual([1, 2]);
});
