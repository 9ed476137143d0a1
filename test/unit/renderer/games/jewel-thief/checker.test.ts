import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { checkWorld } from '../../../../../renderer/games/jewel-thief/checker/check';
import { layoutOf } from '../../../../../renderer/games/jewel-thief/map/layout';
import { FILE_NAMES } from '../../../../../renderer/games/jewel-thief/world/files';
import { filesOf, gameOf, MANOR, projectFile, worldOf } from './worlds';

const check = (changes) => checkWorld(filesOf({ ...MANOR, ...changes }));
const withRoom = (line) => ({ rooms: `${MANOR.rooms}\n${line}` });

test('a sound world has no problems, and its walkthrough wins', async () => {
  const report = await check({});
  expect(report).toMatchObject({
    rooms: 6,
    items: 5,
    puzzles: 3,
    characters: 2,
    reachable: 6,
    verdict: 'winnable',
    problems: [],
  });
  expect(await gameOf().say(...report.walkthrough)).toContain('You have won');
});

test.each([
  [withRoom('R07%F1%Den%A den.%,,,'), 'Room.txt', 7, /unreachable/],
  [withRoom('R07%F1%Den%A den.%R01,,,'), 'Room.txt', 7, /one-way/],
  [{ rooms: MANOR.rooms.replace('-1,-1,-1,R02', '-1,-1,R02,-1') }, 'Room.txt', 4, /not the opposite/],
  [{ items: 'I1%Cup%A cup.%useable%0%1%R35' }, 'item.txt', 1, /Nothing ever places/],
  [{ heist: '\nlock%R02%east%I5' }, 'heist.txt', 2, /behind its own lock/],
])('a mistake is reported where it is (%#)', async (changes, file, line, message) => {
  expect((await check(changes)).problems).toContainEqual({
    file,
    line,
    severity: 'warning',
    message: expect.stringMatching(message),
  });
});

test('a goal behind its own lock is surely unwinnable', async () => {
  expect(await check({ heist: 'lock%R03%north%P2' })).toMatchObject({
    verdict: 'unwinnable',
    reachable: 5,
    walkthrough: [],
  });
});

test('a fight that cannot be survived is undecided, and one that needs rests is winnable', async () => {
  const guardedBy = (damage) => check({ characters: `C1%Ogre%Monster%%%%%${damage}%200%R03`, heist: 'bars%C1' });
  expect([(await guardedBy(100)).verdict, (await guardedBy(30)).verdict]).toEqual(['undecided', 'winnable']);
});

test('a walkthrough tells two things of one name apart', async () => {
  const items = 'I1%Key%One.%useable%0%1%R01\nI2%Key%Two.%useable%0%1%R01';
  expect((await check({ items, heist: 'lock%R01%north%I2' })).verdict).toBe('winnable');
});

test('the manual’s examples make a winnable world with no problems', async () => {
  const examples = new Map(
    [...readFileSync(projectFile('docs', 'worlds.md'), 'utf8').matchAll(/```text (\S+)\r?\n(.*?)```/gs)].map(
      ([, name, text]) => [name, text],
    ),
  );
  const texts = Object.fromEntries(Object.entries(FILE_NAMES).map(([kind, name]) => [kind, examples.get(name)]));
  expect(await checkWorld(filesOf(texts))).toMatchObject({ verdict: 'winnable', problems: [] });
});

test('a map follows the compass', () => {
  expect(Object.fromEntries(layoutOf(worldOf(MANOR)))).toMatchObject({
    R03: { x: 1, y: 0 },
    R04: { x: 0, y: 1 },
    R02: { x: 1, y: 1 },
    R05: { x: 2, y: 1 },
    R01: { x: 1, y: 2 },
  });
});

test('however exits contradict one another, no two rooms share a square, and the checker comes to a verdict', async () => {
  const exits = fc.array(fc.integer({ min: -12, max: 29 }), { minLength: 4, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(fc.array(exits, { minLength: 30, maxLength: 30 }), async (all) => {
      const rooms = all
        .map((ways, room) => `R${room}%F1%Room ${room}%%${ways.map((to) => (to < 0 ? -1 : `R${to}`))}`)
        .join('\n');
      expect(new Set([...layoutOf(worldOf({ rooms })).values()].map(({ x, y }) => `${x},${y}`)).size).toBe(30);
      const { verdict, reachable } = await checkWorld(filesOf({ rooms }));
      expect(verdict === 'unwinnable').toBe(reachable < 30);
    }),
    { numRuns: 50 },
  );
});
