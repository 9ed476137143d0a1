import { range } from '../../../renderer/core/lists';
import { checkWorld } from '../../../renderer/games/jewel-thief/checker/check';
import { readWorld } from '../../../renderer/games/jewel-thief/reader/read-world';
import { filesOf } from '../../unit/renderer/games/jewel-thief/worlds';

const lines = (count, line) => range(count).map(line).join('\n');
const rooms = lines(2000, (room) => `R${room}%F1%Room ${room}%Plain.%,,,%0`);
const everywhere = range(2000).map((room) => `R${room}`);
const items = (count) => lines(count, (item) => `I${item}%Coin ${item}%Round.%useable%0%1%${everywhere}`);
const manyNames = range(51).map((name) => `name ${name}`);

test.each([
  ['items', { items: items(500) }, 'item.txt', 51],
  [
    'crowds',
    {
      characters: lines(2, (id) => `C${id}%Rat%Monster%Eek.%N/A%N/A%N/A%1%1%${everywhere.map((room) => `${room}:50`)}`),
    },
    'Character.txt',
    2,
  ],
  ['scenery', { heist: `detail%${everywhere}%${manyNames}%Dull.` }, 'heist.txt', 1],
  ['hiding places', { heist: lines(60, () => `hide%${everywhere}%sofa%Snug.`) }, 'heist.txt', 51],
  ['descriptions', { heist: lines(60, () => `describe%${everywhere}%%Dull.`) }, 'heist.txt', 51],
  ['things of several kinds', { items: items(50), heist: 'detail%R1%sofa%Dull.' }, 'heist.txt', 1],
])('too many %s are refused before any is placed, with one error', async (_, texts, file, line) => {
  const files = filesOf({ rooms, ...texts });
  expect(await checkWorld(files)).toMatchObject({
    verdict: 'unreadable',
    items: 0,
    problems: [{ file, line, message: expect.stringContaining('limit of 100,000 things') }],
  });
});

test('a world may place as many as the limit', () => {
  const { playable, world } = readWorld(filesOf({ rooms, items: items(50) }));
  expect([playable, world.rooms.get('R1999').items.length]).toEqual([true, 50]);
});

test('a world of 19,000 floors and 10,000 guards is read whole', () => {
  const files = filesOf({
    rooms: lines(19_000, (id) => `R${id}%F${id}%Room%Plain.%,,,%0`),
    characters: lines(10_000, (id) => `C${id}%Guard%Monster%Halt.%N/A%N/A%N/A%1%1%-1`),
    heist: lines(10_000, (id) => `guard%C${id}%R${id}\nfloor%F${id + 9000}%Deck`),
  });
  expect(readWorld(files).world.guards).toHaveLength(10_000);
});
