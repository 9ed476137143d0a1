import { readWorldFolder } from '../../../main/worlds/folder';
import { range } from '../../../renderer/core/lists';
import { Random } from '../../../renderer/core/random';
import { checkWorld } from '../../../renderer/games/jewel-thief/checker/check';
import { searchForWin } from '../../../renderer/games/jewel-thief/checker/search';
import { RECORD_KINDS } from '../../../renderer/games/jewel-thief/reader/heist/heist-records';
import { readWorld } from '../../../renderer/games/jewel-thief/reader/read-world';
import { snapshotOf } from '../../../renderer/games/jewel-thief/rules/saves/snapshots';
import { linesOf } from '../../../renderer/games/jewel-thief/world/problems';
import { gameOf, projectFile, randomCommand, walkthrough } from '../../unit/renderer/games/jewel-thief/worlds';

let files = null;
let world = null;

beforeAll(async () => {
  files = await readWorldFolder(projectFile('data', 'heist'));
  ({ world } = readWorld(files));
});

/** Part of a written route through the first heist, and then a stretch of random play. */
async function wander(seed, onStep = () => {}) {
  const random = Random.fromSeed(seed);
  const game = gameOf(world);
  const route = walkthrough(seed % 2 ? 'ghost' : 'force');
  await game.say('look', ...route.slice(0, random.between(0, route.length - 3)));
  for (const _ of range(random.between(20, 150))) {
    const before = game.interpreter.run.now;
    const command = randomCommand(before, random);
    await game.say(command);
    onStep(command, before, game.interpreter.run.now);
  }
  return game;
}

test('the checker finds no problem in the heist, and its walkthrough wins', async () => {
  const report = await checkWorld(files);
  expect(report).toMatchObject({ verdict: 'winnable', problems: [], reachable: world.rooms.size });
  expect(await gameOf(world).say(...report.walkthrough)).toContain('You have won');
});

test('after 200 stretches of random play that leave the thief alive, a win can still be found', async () => {
  const stranded = [];
  for (let [seed, alive] = [0, 0]; alive < 200; seed++) {
    const game = await wander(seed);
    if (game.state.outcome !== 'playing') continue;
    alive++;
    await game.say('look', ...(searchForWin(game.interpreter.run.now) ?? []));
    if (game.state.outcome !== 'won') stranded.push(seed);
  }
  expect(stranded).toEqual([]);
});

test('saving and loading at any point changes nothing but puzzle mode', async () => {
  const comparable = (state) => ({
    ...snapshotOf(state),
    floors: state.itemsByRoom.toJS(),
    foes: state.foes.toJS(),
    roomsSeen: state.roomsSeen,
  });
  for (const seed of range(40)) {
    const game = await wander(seed);
    const saved = game.state;
    if (saved.outcome !== 'playing') continue;
    await game.say('save spot');
    const { value } = await game.interpreter.saves.read('spot');
    const later = gameOf(world, {
      ...game.interpreter.saves,
      read: async () => ({ value: JSON.parse(JSON.stringify(value)), problem: null }),
    });
    await later.say('load spot');
    expect(comparable(later.state)).toEqual(comparable({ ...saved, puzzle: null }));
  }
});

test('no item is made or lost by moving it', async () => {
  const census = (now) => {
    const counts = {};
    for (const { item, count } of [...now.state.pack, ...now.itemsIn(now.room)])
      counts[item] = (counts[item] ?? 0) + count;
    return counts;
  };
  let moves = 0;
  for (const seed of range(30)) {
    await wander(seed, (command, before, after) => {
      if (!/^(take|drop) /.test(command)) return;
      moves++;
      expect(census(after)).toEqual(census(before));
    });
  }
  expect(moves).toBeGreaterThan(100);
});

test('the starter world is sound, and uses every kind of record', async () => {
  const starter = await readWorldFolder(projectFile('data', 'starter'));
  expect(await checkWorld(starter)).toMatchObject({ verdict: 'winnable', problems: [] });
  expect(linesOf(starter.files.heist.text).map((line) => line.replace(/^# (?=cased$)/, '').split('%')[0])).toEqual(
    expect.arrayContaining(Object.keys(RECORD_KINDS)),
  );
});
