import { afterWin, leftOffIn } from '../../../../../renderer/games/jewel-thief/rules/progress';

const NEW = { leftOff: null, bestRuns: [] };
const run = (world, score) => ({ world, title: world, rank: 'Ghost', score });

test('the place left off follows the thief, and standing still changes nothing', () => {
  const inTheHall = leftOffIn(NEW, 'heist', 'Hall');
  expect(leftOffIn(inTheHall, 'heist', 'Hall')).toBe(inTheHall);
  expect(leftOffIn(inTheHall, 'lodge', 'Hall').leftOff).toEqual({ world: 'lodge', roomName: 'Hall' });
});

test('a win ends the game in progress in its own world only', () => {
  const inTheHall = leftOffIn(NEW, 'heist', 'Hall');
  expect(afterWin(inTheHall, run('heist', 50)).leftOff).toBeNull();
  expect(afterWin(inTheHall, run('lodge', 50)).leftOff).toEqual(inTheHall.leftOff);
});

test('each world keeps its best run, with the world won last in front', () => {
  const wins = [run('heist', 50), run('heist', 80), run('lodge', 10), run('heist', 60)];
  expect(wins.reduce(afterWin, NEW).bestRuns).toEqual([run('heist', 80), run('lodge', 10)]);
});
