import { nextStandingText } from '../../../../../renderer/games/jewel-thief/night-work/text/play';
import { playOf } from '../../../../../renderer/games/jewel-thief/screens/play/orders';
import { HeistSession } from '../../../../../renderer/games/jewel-thief/session/heist';
import { savesInMemory } from '../../../../../renderer/games/jewel-thief/session/save-store';
import { elsewhereText, goalText } from '../../../../../renderer/games/jewel-thief/text/workshop';
import { HOUSE, worldOf } from './worlds';

test.each([
  ['kit%I1', 'The thief’s kit'],
  ['detail%R1%lever%Stiff.%I1', 'Hidden in lever'],
  ['container%I9%I1', 'Inside Box'],
  ['trade%C1%I5%I1%Done.', 'Traded by Cook'],
  ['title%Nothing', 'No room'],
])('with “%s”, the workshop says of an item in no room: %s', (heist, where) => {
  expect(elsewhereText(worldOf({ ...HOUSE, heist }), 'I1')).toBe(where);
});

test('a map that has just been opened shows the reply before that', async () => {
  const session = new HeistSession(worldOf(HOUSE), savesInMemory());
  for (const line of ['take candlestick', 'read map']) await session.send({ type: 'say', line });
  expect(playOf(session.state).reply.map(({ text }) => text)).toEqual(['take candlestick', 'You take Candlestick.']);
});

test('a retired thief is told how far off the next rank was', () => {
  expect([0, 23, 24, 31].map(nextStandingText)).toEqual([
    'With 15 more stars, you would have retired as “Old Hand”.',
    'With 1 more star, you would have retired as “Master Cracksman”.',
    'With 7 more stars, you would have retired as “Rumour”.',
    'There is no higher rank.',
  ]);
});

test('the workshop names each prize that would win', () => {
  expect(goalText(worldOf({ ...HOUSE, heist: 'goal%I2%R1\ngoal%I3%R1\ngoal%I4%R2' }))).toBe(
    'The job is to carry Brass Key or Iron Key to Hall.',
  );
});
