import { readWorldFolder } from '../../../main/worlds/folder';
import { checkWorld } from '../../../renderer/games/jewel-thief/checker/check';
import { searchForWin } from '../../../renderer/games/jewel-thief/checker/search';
import { readWorld } from '../../../renderer/games/jewel-thief/reader/read-world';
import { wander } from '../../unit/renderer/games/jewel-thief/wander';
import { gameOf, projectFile } from '../../unit/renderer/games/jewel-thief/worlds';

let files = null;
let world = null;

beforeAll(async () => {
  files = await readWorldFolder(projectFile('data', 'heist'));
  ({ world } = readWorld(files));
});

test('the checker finds no problem in the heist, and its walkthrough wins', async () => {
  const report = await checkWorld(files);
  expect(report).toMatchObject({ verdict: 'winnable', problems: [], reachable: world.rooms.size });
  expect(await gameOf(world).say(...report.walkthrough)).toContain('You have won');
});

test('after 200 stretches of random play that leave the thief alive, a win can still be found', async () => {
  const stranded = [];
  for (let [seed, alive] = [0, 0]; alive < 200; seed++) {
    const game = await wander(world, seed);
    if (game.state.outcome !== 'playing') continue;
    alive++;
    await game.say('look', ...(searchForWin(game.interpreter.run.now) ?? []));
    if (game.state.outcome !== 'won') stranded.push(seed);
  }
  expect(stranded).toEqual([]);
});
