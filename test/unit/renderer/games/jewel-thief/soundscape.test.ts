import { readWorldFolder } from '../../../../../main/worlds/folder';
import { readWorld } from '../../../../../renderer/games/jewel-thief/reader/read-world';
import { soundscapeOf } from '../../../../../renderer/games/jewel-thief/rules/soundscape';
import { filesOf, gameOf, HOUSE, projectFile, walkthrough, worldOf } from './worlds';

const heardIn = (game) => soundscapeOf(game.interpreter.run.now);

test('in Tarry House the clocks tick until the ruby is lifted', async () => {
  const game = gameOf(readWorld(await readWorldFolder(projectFile('data', 'heist'))).world);
  const heard = { before: new Set(), after: new Set() };
  for (const command of walkthrough('ghost')) {
    await game.say(command);
    heard[game.pack.I01 ? 'after' : 'before'].add(heardIn(game).ambience);
  }
  expect([heard.before.has('clocks'), heard.after.has('clocks'), heardIn(game).music]).toEqual([
    true,
    false,
    'clockwork',
  ]);
});

test('the first ambience that fits is heard, and the music tightens with the alarm', async () => {
  const heist = 'music%liner\nambience%silence%R2\nambience%Fire%R3\nambience%rain\non%shout%%%Oi.%alarm 1';
  const game = gameOf(worldOf({ ...HOUSE, heist }));
  const heard = [heardIn(game)];
  for (const command of ['north', 'south. west', 'shout', 'shout. shout. shout. shout']) {
    await game.say(command);
    heard.push(heardIn(game));
  }
  expect(heard.map(({ ambience, tension }) => [ambience, tension])).toEqual([
    ['rain', 0],
    [undefined, 0],
    ['fire', 0],
    ['fire', expect.closeTo(0.45)],
    ['fire', 1],
  ]);
});

test.each(['music%polka', 'ambience%bees'])('%s is named as a problem, with the choices', (heist) => {
  const [problem] = readWorld(filesOf({ ...HOUSE, heist })).problems;
  expect(problem.message).toMatch(/(polka|bees).*(caper|clocks)/);
});
