import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Players } from '../../../../main/storage/players';
import { Store } from '../../../../main/storage/store';
import { changedRoster, LONE_PLAYER, playerNameFault } from '../../../../renderer/core/players';
import { scratchFolder } from '../../support/folders';

const adding = (name) => ({ type: 'add', profile: { name, portrait: 'owl' } });
const namesIn = ({ roster }) => roster.players.map(({ name }) => name);
const launch = (folder) => Players.load(new Store(folder));

/** Two players, each with lives and a save, and the machine's list of worlds. */
async function family() {
  const folder = scratchFolder();
  const players = await launch(folder);
  await players.change(adding('Kit'));
  for (const own of [1, 2].map((id) => path.join(folder, players.folderOf(id)))) {
    mkdirSync(path.join(own, 'worlds', 'heist'), { recursive: true });
    for (const name of ['lives_state.txt', 'lives_state.txt.version-1', 'worlds/heist/checkpoint.txt'])
      writeFileSync(path.join(own, name), '');
  }
  writeFileSync(path.join(folder, 'worlds.json'), '');
  const files = () =>
    readdirSync(folder, { recursive: true })
      .filter((name) => /\.txt|worlds\.json/.test(name))
      .map((name) => name.replaceAll('\\', '/'))
      .sort();
  return { folder, players, files };
}

test('someone who plays alone has the data folder itself, and nothing is stored for it', async () => {
  const folder = scratchFolder();
  const players = await launch(folder);
  expect([namesIn(players), players.folderOf(1), readdirSync(folder)]).toEqual([['Player 1'], '', []]);
  expect(() => players.folderOf(2)).toThrow('unknown player');
});

test.each([
  [
    1,
    [
      'players/2/lives_state.txt',
      'players/2/lives_state.txt.version-1',
      'players/2/worlds/heist/checkpoint.txt',
      'worlds.json',
    ],
  ],
  [2, ['lives_state.txt', 'lives_state.txt.version-1', 'worlds.json', 'worlds/heist/checkpoint.txt']],
])('removing player %i erases their files at the next launch, and nobody else’s', async (id, left) => {
  const { folder, players, files } = await family();
  await players.change({ type: 'remove', id });
  expect(files()).toHaveLength(7);
  expect((await launch(folder)).roster).toMatchObject({ players: [{ id: 3 - id }], playing: 3 - id, removed: [] });
  expect(files()).toEqual(left);
});

test('a removal that was undone erases nothing, even if the roster is then damaged', async () => {
  const { folder, players, files } = await family();
  for (const type of ['remove', 'restore']) await players.change({ type, id: 2 });
  writeFileSync(path.join(folder, 'players.json'), 'torn');
  for (const _ of [1, 2]) expect(namesIn(await launch(folder))).toEqual(['Player 1', 'Kit']);
  expect(files()).toHaveLength(7);
});

test('a lost roster loses names, and no player', async () => {
  const { folder } = await family();
  rmSync(path.join(folder, 'players.json'));
  expect(namesIn(await launch(folder))).toEqual(['Player 1', 'Player 2']);
});

test('one bad entry in the roster costs one name, and no player', async () => {
  const { folder } = await family();
  const file = path.join(folder, 'players.json');
  const players = [
    { id: 1, name: 7, portrait: 'owl' },
    { id: 2, name: 'Kit', portrait: 'owl' },
  ];
  writeFileSync(file, JSON.stringify({ version: 1, data: { players, playing: 2, removed: [] } }));
  for (const _ of [1, 2]) expect(namesIn(await launch(folder))).toEqual(['Player 1', 'Kit']);
});

test('the last player stays, and a name must be given, short and one’s own', () => {
  expect(changedRoster(LONE_PLAYER, { type: 'remove', id: 1 })).toBe(LONE_PLAYER);
  for (const name of [' ', 'x'.repeat(25), ' PLAYER 1', '\u200b', 'Player\u200b 1'])
    expect(changedRoster(LONE_PLAYER, adding(name))).toBe(LONE_PLAYER);
  expect(playerNameFault(LONE_PLAYER, 1, 'player 1')).toBeNull();
});
