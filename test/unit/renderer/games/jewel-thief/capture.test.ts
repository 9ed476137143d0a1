import { checkWorld } from '../../../../../renderer/games/jewel-thief/checker/check';
import { filesOf, gameOf, HOUSE, worldOf } from './worlds';

// The sentry stands in the gallery, north of the hall. The kitchen and the study are dead ends on either side.
const SENTRY = 'guard%C2%R2\nhide%R1%wardrobe%You climb in.\nkit%I2,I3';
const CELL = 'capture%not caught%You wake below.%R6%I2%R4%alarm 2\nexit%R6%up%R3';
const gameWith = (...lines) => gameOf(worldOf({ ...HOUSE, heist: [SENTRY, ...lines].join('\n') }));
const timesCaught = (game) => game.interpreter.run.now.timesCaught;

test.each([
  ['lingering', ['n', 'wait'], 'stayed a moment too long'],
  ['running past', ['n', 'n'], 'dodge past'],
  ['stopping in a chase', ['n', 's', 'take candlestick'], 'stayed a moment too long'],
  ['sneaking in a chase', ['n', 's', 'sneak west'], 'stayed a moment too long'],
  ['running back into him', ['n', 's', 'n'], 'nowhere left to run'],
])('a thief is taken for %s, and wakes where the author says without what was taken', async (_, commands, reply) => {
  const game = gameWith(CELL);
  expect(await game.say(...commands)).toContain(reply);
  expect([game.state.room, game.state.alarm, game.state.health, game.pack.I2, game.pack.I3]).toEqual([
    'R6',
    2,
    100,
    undefined,
    1,
  ]);
  expect(game.state.itemsByRoom.get('R4')).toContainEqual({ item: 'I2', count: 1 });
});

test('a thief who only runs is caught in the fourth doorway', async () => {
  const ring = gameWith('capture%%', 'exit%R6%up%R3', 'exit%R6%northeast%R4');
  expect(await ring.say('n', 's', 'w', 'down', 'ne')).toMatch(/breath gives out.*You fall/s);
  expect(ring.state.outcome).toBe('dead');
});

test.each([
  ['hide', ['wait 5']],
  ['close door', ['w', 'wait 8', 'e']],
  ['throw iron key east', ['w', 'wait 8', 'e']],
])('“%s” ends a chase, once for each guard', async (trick, afterwards) => {
  const game = gameWith(CELL, 'kit%I3');
  await game.say('n', 's', trick, ...afterwards.map((line) => line.replace(/^[we]$/, 'sneak $&')));
  expect([timesCaught(game), game.state.room]).toEqual([0, 'R1']);
  await game.say('n', 's');
  const before = game.state;
  expect(await game.say(trick)).toContain('Try something else');
  expect(game.state).toBe(before);
});

test('there is no door out of doors, no brawling, and no getaway in a chase', async () => {
  const game = gameWith(CELL, 'outdoors%R1,R2', 'goal%I3%R3');
  expect(await game.say('n', 'attack sentry')).toContain('Keep out of sight');
  expect(await game.say('s', 'close door')).toContain('no door between');
  expect(await game.say('w')).toContain('at your heels');
  await game.say('hide', 'wait 5', 'w');
  expect(game.state.outcome).toBe('won');
});

test('with no capture that fits, the job is over', async () => {
  const game = gameWith(CELL);
  await game.say('n', 'wait', 'up', 'e', 'n', 'wait', 'wait');
  expect([timesCaught(game), game.state.outcome]).toEqual([2, 'dead']);
});

test('another round is walked while its tests pass, wherever its line stands', async () => {
  const game = gameOf(worldOf({ ...HOUSE, heist: 'round%C2%has I4%R5\nguard%C2%R2\nstart%R1' }));
  await game.say('take candlestick', 'wait 3');
  expect(game.state.patrols.get('C2').room).toBe('R5');
});

test('an author’s own flag called “caught” keeps its meaning', async () => {
  const game = gameWith('event%has I4%%set caught', 'event%caught%A fish!');
  expect(await game.say('take candlestick')).toContain('A fish!');
});

test('the checker wins by way of a capture that is needed, and warns of one that cannot be got out of', async () => {
  const check = (...lines) => checkWorld(filesOf({ ...HOUSE, heist: [SENTRY, ...lines].join('\n') }));
  const needed = await check('capture%%Down you go.%R6', 'goal%I3%R6');
  expect([needed.verdict, needed.reachable]).toEqual(['winnable', 6]);
  const { problems } = await check('capture%not caught%Down you go.%R6', 'goal%I5%R4');
  expect(problems.map(({ message }) => message)).toContainEqual(
    expect.stringContaining('caught like this can never win'),
  );
});
