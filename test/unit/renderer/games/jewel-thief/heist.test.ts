import { readWorldFolder } from '../../../../../main/worlds/folder';
import { range } from '../../../../../renderer/core/lists';
import { checkWorld } from '../../../../../renderer/games/jewel-thief/checker/check';
import { RECORD_KINDS } from '../../../../../renderer/games/jewel-thief/reader/heist/heist-records';
import { readWorld } from '../../../../../renderer/games/jewel-thief/reader/read-world';
import { snapshotOf } from '../../../../../renderer/games/jewel-thief/rules/saves/snapshots';
import { linesOf } from '../../../../../renderer/games/jewel-thief/world/problems';
import { wander } from './wander';
import { challengesMet, gameOf, projectFile, walkthrough } from './worlds';

let files = null;
let world = null;

beforeAll(async () => {
  files = await readWorldFolder(projectFile('data', 'heist'));
  ({ world } = readWorld(files));
});

test('every floor has a checkpoint, and every puzzle three hints', () => {
  const floorsWithOne = new Set(
    [...world.rooms.values()].filter(({ checkpoint }) => checkpoint).map(({ floor }) => floor),
  );
  expect(floorsWithOne).toEqual(new Set(world.floors.keys()));
  expect([...world.puzzles.values()].filter(({ hints }) => hints.length !== 3)).toEqual([]);
});

test('the ghost’s route wins with no fight, and outranks the route of force', async () => {
  const [ghost, force] = [gameOf(world), gameOf(world)];
  await ghost.say(...walkthrough('ghost'));
  await force.say(...walkthrough('force'));
  expect([ghost.state.outcome, ghost.state.fights, force.state.outcome]).toEqual(['won', 0, 'won']);
  expect(force.state.fights).toBeGreaterThan(2);
  expect([ghost, force].map(({ interpreter }) => interpreter.run.verdict.score)).toEqual([3405, 1350]);
  expect([ghost, force].map(challengesMet)).toEqual([['Never seen', 'Nobody hurt'], ['Punctual']]);
});

test('saving and loading at any point changes nothing but puzzle mode', async () => {
  const comparable = (state) => ({
    ...snapshotOf(state),
    floors: state.itemsByRoom.toJS(),
    foes: state.foes.toJS(),
    roomsSeen: state.roomsSeen,
  });
  for (const seed of range(40)) {
    const game = await wander(world, seed);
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
    await wander(world, seed, (command, before, after) => {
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
  expect(linesOf(starter.files.heist.text).map((line) => line.split('%')[0])).toEqual(
    expect.arrayContaining(Object.keys(RECORD_KINDS)),
  );
});
