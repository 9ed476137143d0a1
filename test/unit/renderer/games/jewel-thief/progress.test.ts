import {
  afterWin,
  leftOffIn,
  whereaboutsText,
  withRecordsMoved,
} from '../../../../../renderer/games/jewel-thief/rules/progress/progress';

const NEW = { leftOff: null, bestRuns: [], feats: [] };
const PLAIN = { ranks: ['Ghost'], challenges: [], loot: [] };
const HALL = { roomName: 'Hall', dead: false };
const run = (world, score) => ({ world, title: world, rank: 'Ghost', score });

test('the place left off follows the thief, and standing still changes nothing', () => {
  const inTheHall = leftOffIn(NEW, 'heist', HALL);
  expect(leftOffIn(inTheHall, 'heist', HALL)).toBe(inTheHall);
  expect(leftOffIn(inTheHall, 'lodge', HALL).leftOff).toEqual({ world: 'lodge', ...HALL });
});

test('a win ends the game in progress in its own world only', () => {
  const inTheHall = leftOffIn(NEW, 'heist', HALL);
  expect(afterWin(inTheHall, run('heist', 50), PLAIN).leftOff).toBeNull();
  expect(afterWin(inTheHall, run('lodge', 50), PLAIN).leftOff).toEqual(inTheHall.leftOff);
});

test('each world keeps its best run, with the world won last in front', () => {
  const wins = [run('heist', 50), run('heist', 80), run('lodge', 10), run('heist', 60)];
  expect(wins.reduce((progress, win) => afterWin(progress, win, PLAIN), NEW).bestRuns).toEqual([
    run('heist', 80),
    run('lodge', 10),
  ]);
});

test('a dead thief’s game is not offered as one to continue', () => {
  const alive = leftOffIn(NEW, 'heist', HALL);
  const dead = leftOffIn(alive, 'heist', { ...HALL, dead: true });
  expect([alive.leftOff, dead.leftOff].map(whereaboutsText)).toEqual(['Continue: Hall', 'Caught: Hall']);
});

test('endings, loot and challenges add up over wins, and a best rank from before them counts as found', () => {
  const review = (isQuiet) => ({
    ranks: ['Ghost', 'Thug', 'Clown', 'Saint'],
    challenges: [
      { name: 'Quiet', text: '', met: isQuiet },
      { name: 'Quick', text: '', met: false },
    ],
    loot: [
      { id: 'I1', name: 'Cup', found: isQuiet },
      { id: 'I2', name: 'Gun', found: !isQuiet },
      { id: 'I3', name: 'Hat', found: false },
    ],
  });
  const upgraded = { ...NEW, bestRuns: [{ ...run('heist', 10), rank: 'Clown' }] };
  const once = afterWin(upgraded, run('heist', 50), review(true));
  expect(afterWin(once, { ...run('heist', 20), rank: 'Thug' }, review(false)).feats).toEqual([
    {
      world: 'heist',
      endings: { found: ['Ghost', 'Thug', 'Clown'], of: 4 },
      loot: { found: ['I1', 'I2'], of: 3 },
      challenges: review(true).challenges,
    },
  ]);
});

test('records that are moved join those of the other world, and leave their own', () => {
  const review = (id, met) => ({
    ranks: ['Ghost'],
    challenges: [{ name: 'Quiet', text: '', met }],
    loot: ['I1', 'I2', 'I3'].map((each) => ({ id: each, found: each === id })),
  });
  const won = afterWin(NEW, run('old', 80), review('I1', true));
  const moved = (progress) => withRecordsMoved(progress, 'old', { world: 'new', title: 'new' });
  expect(moved(won)).toEqual(afterWin(NEW, run('new', 80), review('I1', true)));
  expect(moved(afterWin(won, run('new', 90), PLAIN)).bestRuns).toEqual([run('new', 90)]);
  expect(moved(afterWin(won, run('new', 50), review('I2', false)))).toMatchObject({
    bestRuns: [run('new', 80)],
    feats: [{ world: 'new', loot: { found: ['I2', 'I1'], of: 3 }, challenges: [{ met: true }] }],
  });
});
