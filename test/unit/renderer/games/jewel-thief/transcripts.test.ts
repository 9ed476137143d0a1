import { readdirSync, readFileSync } from 'node:fs';
import { linesOf } from '../../../../../renderer/games/jewel-thief/world/problems';
import { gameOf, HOUSE, projectFile, worldOf } from './worlds';

// Each is a heist.txt for the house, and then commands, each followed by all that the game must say.
const FOLDER = projectFile('test', 'fixtures', 'transcripts');

test.each(readdirSync(FOLDER))('%s plays as it is written', async (name) => {
  const text = linesOf(readFileSync(projectFile('test', 'fixtures', 'transcripts', name), 'utf8')).join('\n');
  const [heist, ...written] = text.trim().split('\n\n> ');
  const game = gameOf(worldOf({ ...HOUSE, heist }));
  const played = [];
  for (const [command] of written.map(linesOf)) played.push(`${command}\n${await game.say(command)}`);
  expect(played).toEqual(written);
});
