import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import path from 'node:path';
import { worldIdOf } from '../../../../main/worlds/identity';
import { unreadWorld } from '../../../../main/worlds/shelf-file';
import { listStowed } from '../../../../main/worlds/storeroom';
import { FILES, filesBelow, GROWN, Machine, OTHER } from './machine';

let [author, friend] = [];
beforeEach(() => {
  [author, friend] = [new Machine(), new Machine()];
});

const rivalsOf = ({ offer }) => offer.rivals.map(({ id, offered }) => [id, offered]);
const roomsIn = ({ folder }) => readFileSync(path.join(folder, 'Room.txt'), 'utf8');

describe('an archive that states its world', () => {
  const editions = async (changes = GROWN) => [
    await author.share(author.folderOf('Manor'), 'one.heist'),
    await author.share(author.folderOf('Manor', changes), 'two.heist'),
  ];

  test('is the next edition, with the same saves, though its title and author have changed', async () => {
    const [first, second] = await editions({ ...GROWN, 'heist.txt': 'title%The Hall\nauthor%Zoë Smith' });
    const { id } = await friend.open(first);
    const arrival = await friend.offer(second);
    expect(rivalsOf(arrival)).toEqual([[id, 'newer']]);
    await arrival.accept(id);
    expect(await friend.launch().list()).toMatchObject([{ id, name: 'The Hall', author: 'Zoë Smith', edition: 2 }]);
    await friend.takeOff(id);
    expect((await listStowed(friend.shelves, 1)).map(({ note }) => note)).toContain('edition 2 · from two');
  });

  test('is known for the older, and changes nothing on disk until it is accepted', async () => {
    const [first, second] = await editions();
    const { id } = await friend.open(second);
    const before = filesBelow(friend.data);
    const arrival = await friend.offer(first);
    expect([rivalsOf(arrival), filesBelow(friend.data)]).toEqual([[[id, 'older']], before]);
    await arrival.accept(null);
    expect((await friend.list()).map((entry) => [entry.name, entry.id === id, roomsIn(entry).includes('Den')])).toEqual(
      [
        ['The Manor (one)', false, false],
        ['The Manor (two)', true, true],
      ],
    );
  });

  test('keeps its number while nothing changes, and when a friend passes it on', async () => {
    const [first, again] = await editions(FILES);
    const entry = await friend.open(first);
    const passedOn = await friend.share(entry.folder, 'passed.heist');
    for (const file of [again, passedOn]) expect(await friend.offer(file)).toEqual({ entry, problem: null });
  });

  test('is another world if it comes from a copy of the folder, or was shared as a new one', async () => {
    const folder = author.folderOf('Manor');
    await friend.open(await author.share(folder, 'one.heist'));
    await cp(folder, `${folder} copy`, { recursive: true });
    for (const file of [
      await author.share(`${folder} copy`, 'two.heist'),
      await author.share(folder, 'new.heist', true),
    ])
      expect(rivalsOf(await friend.offer(file))).toEqual([]);
  });

  test('is still the same world after its author’s folder has moved', async () => {
    const folder = author.folderOf('Manor');
    const { id } = await friend.open(await author.share(folder, 'one.heist'));
    const own = await author.open(folder);
    renameSync(folder, `${folder} 2`);
    await (await author.find(own.id, author.folderOf('Manor 2', GROWN))).accept(own.id);
    expect(rivalsOf(await friend.offer(await author.share(`${folder} 2`, 'two.heist')))).toEqual([[id, 'newer']]);
  });

  test('never takes the place of its author’s folder', async () => {
    const [first] = await editions();
    const arrival = await author.offer(first);
    const [{ id }] = await author.list();
    expect(rivalsOf(arrival)).toEqual([]);
    expect(() => arrival.accept(id)).toThrow('not offered');
  });
});

describe('an archive that states nothing', () => {
  test('is asked about if it has the title of one on the shelf, whoever wrote it', async () => {
    const { id } = await friend.open(friend.archiveOf(FILES));
    const before = filesBelow(friend.data);
    const arrival = await friend.offer(friend.archiveOf({ ...GROWN, 'heist.txt': 'title%the manor\nauthor%Kit' }));
    expect(arrival.offer).toMatchObject({
      world: { author: 'Kit', outline: { rooms: 7, start: 'Porch' } },
      rivals: [{ id, author: 'Zoë', outline: { rooms: 6 }, offered: 'unknown' }],
    });
    expect(filesBelow(friend.data)).toEqual(before);
    expect((await arrival.accept(id)).entry).toMatchObject({ id, author: 'Kit' });
  });

  test('is a world of its own under another title, however alike', async () => {
    await friend.open(friend.archiveOf(FILES));
    expect(rivalsOf(await friend.offer(friend.archiveOf({ ...FILES, 'heist.txt': 'title%Another' })))).toEqual([]);
  });

  test('keeps the player’s edits and saves when it is opened again, even from off the shelf', async () => {
    const entry = await friend.open(friend.archiveOf(FILES));
    writeFileSync(path.join(entry.folder, 'Room.txt'), GROWN['Room.txt']);
    await friend.takeOff(entry.id);
    const again = await friend.open(friend.archiveOf(FILES));
    expect([again.id, roomsIn(again)]).toEqual([entry.id, GROWN['Room.txt']]);
  });
});

describe('a folder', () => {
  test('keeps its ID when its author and title are changed, and a copy has another', async () => {
    const { id } = await author.open(author.folderOf('Manor'));
    const signed = await author.open(author.folderOf('Manor', { 'heist.txt': 'title%The Big House\nauthor%Kit' }));
    expect(signed).toMatchObject({ id, author: 'Kit' });
    expect((await author.offer(author.folderOf('Copy'))).entry.id).not.toBe(id);
  });

  test('that may be a missing one is asked about, even if that was taken off the shelf', async () => {
    const { id, folder } = await author.open(author.folderOf('Manor'));
    await author.takeOff(id);
    renameSync(folder, `${folder} 2`);
    expect((await author.offer(author.folderOf('Ship', OTHER))).entry.name).toBe('The Ship');
    const arrival = await author.launch().offer(`${folder} 2`);
    expect([rivalsOf(arrival), (await author.list()).length]).toEqual([[[id, 'unknown']], 1]);
    expect((await arrival.accept(id)).entry).toMatchObject({ id, isMissing: false });
  });

  test('that is chosen for a missing world is refused if it is another’s, and otherwise asked about', async () => {
    const [lost, twin] = [await author.open(author.folderOf('Manor')), await author.open(author.folderOf('Twin'))];
    rmSync(lost.folder, { recursive: true });
    await author.takeOff(twin.id);
    const unlisted = author.folderOf('Old');
    await author.play(worldIdOf(unlisted), 'save old');
    const before = filesBelow(author.data);
    for (const folder of [twin.folder, unlisted])
      expect(await author.find(lost.id, folder)).toEqual({
        entry: null,
        problem: expect.stringContaining('another world'),
      });
    expect((await author.find(lost.id, author.folderOf('Ship', OTHER))).offer).toMatchObject({
      world: { name: 'The Ship' },
      rivals: [{ name: 'The Manor' }],
    });
    expect(filesBelow(author.data)).toEqual(before);
  });

  test('can still be found after a new world has been given its old name', async () => {
    const { id, folder } = await author.open(author.folderOf('My Heist'));
    renameSync(folder, `${folder} 2`);
    await author.shelves.use(1, (shelf) => shelf.shelve(unreadWorld('new', author.folderOf('My Heist'))));
    expect(rivalsOf(await author.offer(`${folder} 2`))).toEqual([[id, 'unknown']]);
  });

  test('has its saves from version 1, listed or not, though a copy of it has gone missing', async () => {
    const [listed, unlisted] = [author.folderOf('Ship', OTHER), author.folderOf('Manor')];
    author.folderOf('data', { 'worlds.json': JSON.stringify({ version: 1, data: [listed] }) });
    author.folderOf(`data/worlds/${worldIdOf(unlisted)}`, { 'old.txt': '' });
    expect(await author.list()).toMatchObject([{ id: worldIdOf(listed), name: 'The Ship' }]);
    rmSync((await author.open(author.folderOf('Copy'))).folder, { recursive: true });
    expect((await author.offer(unlisted)).entry.id).toBe(worldIdOf(unlisted));
  });

  test('whose title cannot be seen goes by its own name', async () => {
    expect((await author.open(author.folderOf('Manor', { ...FILES, 'heist.txt': 'title%\u200b' }))).name).toBe('Manor');
  });
});
