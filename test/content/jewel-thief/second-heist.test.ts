import { readWorldFolder } from '../../../main/worlds/folder';
import { range } from '../../../renderer/core/lists';
import { checkWorld } from '../../../renderer/games/jewel-thief/checker/check';
import { fateOfStretch } from '../../../renderer/games/jewel-thief/checker/stress';
import { readWorld } from '../../../renderer/games/jewel-thief/reader/read-world';
import { projectFile, walkthrough } from '../../unit/renderer/games/jewel-thief/worlds';

const route = (name) => walkthrough('second-heist', name);
let files = null;
let world = null;

beforeAll(async () => {
  files = await readWorldFolder(projectFile('data', 'second-heist'));
  ({ world } = readWorld(files));
});

test('the checker finds no problem, and proves a win', async () => {
  expect(await checkWorld(files)).toMatchObject({ verdict: 'winnable', problems: [], reachable: world.rooms.size });
});

// The `stress` command does 200 of these.
test('after a few stretches of random play, a win is found or the game has said that it is lost', async () => {
  const routes = ['disguise', 'empty-pockets', 'loud', 'quick', 'unseen'].map(route);
  const fates = [];
  for (const seed of range(9)) fates.push(await fateOfStretch(world, routes, seed));
  expect(fates).toContain('winnable');
  expect(['won', 'lost', 'winnable']).toEqual(expect.arrayContaining(fates));
});
