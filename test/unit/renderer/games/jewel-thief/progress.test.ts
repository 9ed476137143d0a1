import { afterWin, leftOffIn, whereaboutsText } from '../../../../../renderer/games/jewel-thief/rules/progress';

const NEW = { leftOff: null, bestRuns: [] };
const HALL = { roomName: 'Hall', dead: false };
const run = (world, score) => ({ world, title: world, rank: 'Ghost', score });

test('the place left off follows the thief, and standing still changes nothing', () => {
  const inTheHall = leftOffIn(NEW, 'heist', HALL);
  expect(leftOffIn(inTheHall, 'heist', HALL)).toBe(inTheHall);
  expect(leftOffIn(inTheHall, 'lodge', HALL).leftOff).toEqual({ world: 'lodge', ...HALL });
});

test('a win ends the game in progress in its own world only', () => {
  const inTheHall = leftOffIn(NEW, 'heist', HALL);
  expect(afterWin(inTheHall, run('heist', 50)).leftOff).toBeNull();
  expect(afterWin(inTheHall, run('lodge', 50)).leftOff).toEqual(inTheHall.leftOff);
});

test('each world keeps its best run, with the world won last in front', () => {
  const wins = [run('heist', 50), run('heist', 80), run('lodge', 10), run('heist', 60)];
  expect(wins.reduce(afterWin, NEW).bestRuns).toEqual([run('heist', 80), run('lodge', 10)]);
});

test('a dead thief’s game is not offered as one to continue', () => {
  const alive = leftOffIn(NEW, 'heist', HALL);
  const dead = leftOffIn(alive, 'heist', { ...HALL, dead: true });
  expect([alive.leftOff, dead.leftOff].map(whereaboutsText)).toEqual(['Continue: Hall', 'Caught: Hall']);
});
