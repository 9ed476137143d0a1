import { readWorldFolder } from '../../../../../main/worlds/folder';
import { readWorld } from '../../../../../renderer/games/jewel-thief/reader/read-world';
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
