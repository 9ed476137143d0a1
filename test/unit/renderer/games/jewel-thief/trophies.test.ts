import { readWorldFolder } from '../../../../../main/worlds/folder';
import { TROPHIES } from '../../../../../renderer/games/jewel-thief/content/trophies';
import { PROGRESS } from '../../../../../renderer/games/jewel-thief/contract';
import { readWorld } from '../../../../../renderer/games/jewel-thief/reader/read-world';
import { afterWin } from '../../../../../renderer/games/jewel-thief/rules/progress/progress';
import { reviewOf } from '../../../../../renderer/games/jewel-thief/rules/progress/review';
import {
  trophiesForTrial,
  trophiesForTurn,
  trophiesProvedBy,
} from '../../../../../renderer/games/jewel-thief/rules/progress/trophies';
import { gameOf, HOUSE, projectFile, walkthrough, worldOf } from './worlds';

const idsOf = (trophies) => trophies.map(({ id }) => id);

/** The progress after a route has won, and the trophies that its turns earned. */
async function afterRoute(progress, id, commands) {
  const { interpreter } = gameOf(readWorld(await readWorldFolder(projectFile('data', id))).world);
  const onTheWay = [];
  for (const command of commands) onTheWay.push(...trophiesForTurn(id, (await interpreter.submit(command)).events));
  const { verdict, now } = interpreter.run;
  const run = { world: id, title: id, rank: verdict.rank, score: verdict.score };
  return [afterWin(progress, run, reviewOf(now)), idsOf(onTheWay)];
}

test('a win by force earns nothing for stealth', async () => {
  const [progress] = await afterRoute(PROGRESS.initial, 'heist', walkthrough('force'));
  expect(idsOf(trophiesProvedBy(progress))).toEqual(['ruby', 'watch']);
});

test('the walkthroughs between them earn every trophy but the workshop’s', async () => {
  let [progress, earned] = await afterRoute(PROGRESS.initial, 'heist', walkthrough('ghost'));
  for (const name of ['unseen', 'disguise', 'quick', 'empty-pockets']) {
    const [next, onTheWay] = await afterRoute(progress, 'second-heist', walkthrough('second-heist', name));
    [progress, earned] = [next, [...earned, ...onTheWay]];
  }
  expect(new Set([...earned, ...idsOf(trophiesProvedBy(progress))])).toEqual(
    new Set(idsOf(TROPHIES.all).filter((id) => id !== 'compasses')),
  );
});

test('an author’s world earns none', () => {
  const bestRuns = [{ world: 'mine', title: 'Mine', rank: 'Master Jewel Thief', score: 9999 }];
  expect([
    trophiesForTurn('mine', [{ type: 'threw' }, { type: 'guard-lured' }]),
    trophiesProvedBy({ ...PROGRESS.initial, bestRuns }),
  ]).toEqual([[], []]);
});

test.each([
  ['throw iron key north', ['bell']],
  ['north', []],
])('a guard who is drawn by "%s" earns %j', async (command, ids) => {
  const game = gameOf(worldOf({ ...HOUSE, heist: 'guard%C2%R5' }));
  const { events } = await game.interpreter.submit(command);
  expect([events.some(({ type }) => type === 'guard-lured'), idsOf(trophiesForTurn('heist', events))]).toEqual([
    true,
    ids,
  ]);
});

test('a trial earns its trophy only in a world of some size, played by hand from the start', async () => {
  const { world } = readWorld(await readWorldFolder(projectFile('data', 'starter')));
  const [, elsewhere] = world.rooms.keys();
  const hut = { ...world, rooms: new Map([...world.rooms].slice(0, 5)) };
  expect(idsOf(trophiesForTrial(world, world.start, []))).toEqual(['compasses']);
  expect([
    ...trophiesForTrial(world, elsewhere, []),
    ...trophiesForTrial(world, world.start, ['north']),
    ...trophiesForTrial(hut, hut.start, []),
  ]).toEqual([]);
});
