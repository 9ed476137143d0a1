import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { checkWorld } from '../../../../../renderer/games/jewel-thief/checker/check';
import { layoutOf } from '../../../../../renderer/games/jewel-thief/map/layout';
import { RECORD_KINDS } from '../../../../../renderer/games/jewel-thief/reader/heist/heist-records';
import { FILE_NAMES } from '../../../../../renderer/games/jewel-thief/world/files';
import { filesOf, gameOf, HOUSE, MANOR, projectFile, worldOf } from './worlds';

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

test('a fight that cannot be survived is unwinnable, and one that needs rests is winnable', async () => {
  const guardedBy = (damage) => check({ characters: `C1%Ogre%Monster%%%%%${damage}%200%R03`, heist: 'bars%C1' });
  expect([(await guardedBy(100)).verdict, (await guardedBy(30)).verdict]).toEqual(['unwinnable', 'winnable']);
});

test('a walkthrough tells two things of one name apart', async () => {
  const items = 'I1%Key%One.%useable%0%1%R01\nI2%Key%Two.%useable%0%1%R01';
  expect((await check({ items, heist: 'lock%R01%north%I2' })).verdict).toBe('winnable');
});

test('the manual’s examples make a winnable world with no problems', async () => {
  const examples = [
    ...readFileSync(projectFile('docs', 'world-format.md'), 'utf8').matchAll(/```text (\S+)\r?\n(.*?)```/gs),
  ];
  const textOf = (file) => examples.flatMap(([, name, text]) => (name === file ? text : [])).join('');
  const texts = Object.fromEntries(Object.entries(FILE_NAMES).map(([kind, name]) => [kind, textOf(name)]));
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

// The gem must be brought to the hall. Each world puts one kind of record in the way, and its win must use it.
test.each([
  ['exit%R4%down%R6\nwhen%R6%%I1', 'go down'],
  ['on%fit%I7,I6%%Click.%take I7, give I1', 'fit battery in torch'],
  ['container%I9%I1%I2\nfixed%I9%Bolted.', 'open box'],
  ['dark%R5\nlight%I6\ndetail%R5%shelf%A gem.%I1', 'light torch'],
  ['wear%I8\nevent%wearing I8, in R5%A gem.%give I1', 'wear coat'],
  ['clue%R4%desk%Flour.\ntopic%C1%flour%read desk%Hush.%give I1', 'ask cook about flour'],
  ['detail%R1%lever%Iron.\non%pull%lever%%Tick.%set fuse\ntimer%fuse%6%Tock.%give I1', 'pull lever'],
  ['hide%R2%curtains%Dusty.\nevent%hidden%A gem.%give I1', 'hide in curtains'],
  ['guard%C2%R2%wearing I8\nwear%I8\nevent%seen%Caught.%lose\nwhen%R5%%I1', 'wear coat'],
  ['guard%C2%R2,R2,R2,R1,R3,R3,R3,R3,R3,R3,R3,R3,R1\nevent%seen%Caught.%lose\nwhen%R5%%I1', 'wait'],
  ['choose%R1%1%Only one.\nlock%R1%north%I3\nwhen%R5%%I1', 'pickup iron key'],
  ['on%pray%%in R5%You are spirited away.%win', 'pray'],
])('a win is proved through %j', async (records, command) => {
  const report = await checkWorld(filesOf({ ...HOUSE, heist: `goal%I1%R1\n${records}` }));
  expect(report.verdict).toBe('winnable');
  expect(report.walkthrough).toContain(command);
});

test('a flag that only its own lock could set is surely unwinnable', async () => {
  const heist = 'goal%I1%R1\nwhen%R5%%I1\nlock%R2%north%ajar\nevent%in R5%Click.%set ajar';
  expect((await checkWorld(filesOf({ ...HOUSE, heist }))).verdict).toBe('unwinnable');
});

test('the manual describes every kind of record', () => {
  const manual = readFileSync(projectFile('docs', 'world-format.md'), 'utf8');
  expect(Object.keys(RECORD_KINDS).filter((kind) => !new RegExp(`\`${kind}[%\`]`).test(manual))).toEqual([]);
});
