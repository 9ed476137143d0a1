import { readFileSync } from 'node:fs';
import { readWorldFolder } from '../../../main/worlds/folder';
import { range } from '../../../renderer/core/lists';
import { checkWorld } from '../../../renderer/games/jewel-thief/checker/check';
import { searchForWin } from '../../../renderer/games/jewel-thief/checker/search';
import { fateOfStretch } from '../../../renderer/games/jewel-thief/checker/stress';
import { readWorld } from '../../../renderer/games/jewel-thief/reader/read-world';
import { saveFormat } from '../../../renderer/games/jewel-thief/schema';
import { gameOf, projectFile, walkthrough } from '../../unit/renderer/games/jewel-thief/worlds';

const route = (name) => walkthrough('second-heist', name);
let files = null;
let world = null;

beforeAll(async () => {
  files = await readWorldFolder(projectFile('data', 'second-heist'));
  ({ world } = readWorld(files));
});

test('the checker finds no problem, and proves a win that needs its stealth', async () => {
  const report = await checkWorld(files);
  expect(report).toMatchObject({ verdict: 'winnable', problems: [], reachable: world.rooms.size });

  const game = gameOf(world);
  const careless = report.walkthrough.filter((line) => !/^(wait|hide)/.test(line));
  await game.say(...careless.map((line) => line.replace(/^sneak/, 'go')));
  expect([game.interpreter.run.now.has('caught:1'), game.state.outcome === 'won']).toEqual([true, false]);
});

const STORED = JSON.parse(readFileSync(projectFile('test', 'fixtures', 'blue-peter-saves-v2.json'), 'utf8'));

test.each(Object.keys(STORED))('a save from when guards fought, made %s, loads whole and can be won', async (name) => {
  const game = gameOf(world);
  const { value } = saveFormat.decode(JSON.stringify(STORED[name]));
  expect(game.interpreter.runs.resume({ ...value, earlier: [] })).toEqual([]);
  expect(game.state.pack).toEqual(value.state.pack);
  await game.say(...searchForWin(game.interpreter.run.now));
  expect(game.state.outcome).toBe('won');
});

// The `stress` command does 200 of these.
test('after a few stretches of random play, a win is found or the game has said that it is lost', async () => {
  const routes = ['disguise', 'empty-pockets', 'loud', 'quick', 'unseen'].map(route);
  const fates = [];
  for (const seed of range(9)) fates.push(await fateOfStretch(world, routes, seed));
  expect(fates).toContain('winnable');
  expect(['won', 'lost', 'winnable']).toEqual(expect.arrayContaining(fates));
});
