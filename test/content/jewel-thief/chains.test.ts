import { range } from '../../../renderer/core/lists';
import { gameOf, HOUSE, worldOf } from '../../unit/renderer/games/jewel-thief/worlds';

// With its first line and its goal, each fills a file to its limit of 20,000 records.
const LINKS = 19_998;

test('a chain of events runs to its end, whatever order it is written in', async () => {
  const chain = range(LINKS).map((link) => `event%step ${link}%%set step ${link + 1}`);
  const heist = ['on%pray%%%Amen.%set step 0', ...chain.reverse(), `event%step ${LINKS}%Done.%win`].join('\n');
  expect(await gameOf(worldOf({ ...HOUSE, heist })).say('pray')).toContain('You have won');
});

test('a chain of 20,000 gifts, each bringing the next, runs to its end', async () => {
  const items = range(20_000).map((link) => `G${link}%Gift ${link}%A gift.%useable%0%1%${link === 0 ? 'R1' : '-1'}`);
  const chain = range(19_999).map((link) => `when%G${link}%%G${link + 1}`);
  const game = gameOf(
    worldOf({ rooms: HOUSE.rooms, items: items.join('\n'), heist: ['pack%20000', ...chain].join('\n') }),
  );
  await game.say('take G0');
  expect(game.state.pack).toHaveLength(20_000);
});
