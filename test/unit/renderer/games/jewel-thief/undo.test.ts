import { HeistSession } from '../../../../../renderer/games/jewel-thief/session/heist';
import { savesInMemory } from '../../../../../renderer/games/jewel-thief/session/save-store';
import { gameOf, HOUSE, worldOf } from './worlds';

const world = worldOf(HOUSE);
const undone = async (game) => (await game.say('undo')).split('\n')[0];

test.each([
  [['take candlestick', 'inventory', 'xyzzy'], 'take candlestick'],
  [['take candlestick then north'], 'north'],
  [['north', 'again'], 'north'],
  [['north', 'restart'], 'restart'],
  [['save here', 'north', 'load here'], 'load here'],
  [['save here', 'restart', 'load here'], 'load here'],
])('after %j, undo names “%s”', async (lines, command) => {
  const game = gameOf(world);
  await game.say(...lines);
  expect(await undone(game)).toBe(`Undone: “${command}”.`);
});

test('undo names a click, and in a resumed game says what it can', async () => {
  const undoneIn = async (session) => {
    await session.send({ type: 'say', line: 'undo' });
    return session.state.transcript.findLast(({ text }) => text.startsWith('Undone')).text;
  };
  const first = new HeistSession(world, savesInMemory());
  await first.send({ type: 'say', line: 'take candlestick' });
  await first.send({ type: 'click', label: 'go to Gallery', meaning: { type: 'walk', room: 'R2' } });
  const resumed = new HeistSession(world, savesInMemory(), { stored: first.snapshot });
  expect([await undoneIn(first), await undoneIn(resumed), await undoneIn(resumed)]).toEqual([
    'Undone: “go to Gallery”.',
    'Undone: the move to Gallery.',
    'Undone: your last move.',
  ]);
});
