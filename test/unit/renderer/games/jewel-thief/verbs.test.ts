import { readFileSync } from 'node:fs';
import { repliesTo, VERBS } from '../../../../../renderer/games/jewel-thief/content/verbs';
import { misspeltVerb } from '../../../../../renderer/games/jewel-thief/parser/words/typos';
import { gameOf, HOUSE, worldOf } from './worlds';

const world = worldOf({ ...HOUSE, heist: 'detail%R1%wardrobe%Oak.' });
// A count of the verbs that real players typed. It is not ours to ship, so this is skipped without it.
const withCounts = process.env.VERB_COUNTS ? test : test.skip;

withCounts('at least 92% of the commands that real players typed begin with a verb that is understood', async () => {
  const counts = Object.entries(JSON.parse(readFileSync(process.env.VERB_COUNTS, 'utf8')));
  let [known, all] = [0, 0];
  for (const [verb, count] of counts) {
    const { understood } = await gameOf(world).interpreter.submit(verb);
    all += count;
    known += understood && !['wardrobe', 'key', 'candlestick', 'kitchen', 'study'].includes(verb) ? count : 0;
  }
  expect(known / all).toBeGreaterThanOrEqual(0.92);
});

test('no two verbs share a reply, but for those that are a way of looking', async () => {
  const verbs = [...new Set(VERBS.values())].filter((verb) => repliesTo(verb)?.thing && VERBS.get(verb) === verb);
  const replies = await Promise.all(verbs.map((verb) => gameOf(world).say(`${verb} wardrobe`)));
  const antics = replies.filter((reply) => reply !== 'Oak.');
  expect(antics.length).toBeGreaterThan(80);
  expect(antics.filter((reply, place) => antics.indexOf(reply) !== place)).toEqual([]);
});

test('a slip is corrected, and a real word is not', () => {
  expect(['invetory', 'tkae', 'exmaine'].map(misspeltVerb)).toEqual(['inventory', 'take', 'examine']);
  expect(['wall', 'steak', 'inventor', 'tale', 'hell'].filter(misspeltVerb)).toEqual([]);
});
