import fc from 'fast-check';
import { Random } from '../../../../../renderer/core/random';
import { checkWorld } from '../../../../../renderer/games/jewel-thief/checker/check';
import { exhaust } from '../../../../../renderer/games/jewel-thief/checker/exhaust';
import { wander } from '../../../../../renderer/games/jewel-thief/checker/wander';
import { isSurelyLost } from '../../../../../renderer/games/jewel-thief/rules/guidance/dead-ends';
import { filesOf, gameOf, worldOf } from './worlds';

const MILL = {
  rooms: `R1%F1%Yard%Mud.%R2,-1,-1,-1%0
R2%F1%Mill%Flour.%R3,R1,-1,-1%0
R3%F1%Loft%Sacks.%-1,R2,-1,-1%0`,
  items: `I1%Pearl%Round.%useable%0%1%R3
I2%Token%Brass.%useable%0%1%R1
I3%Key%Iron.%useable%0%1%R1`,
  characters: 'C1%Carter%NPC%A carter.%N/A%N/A%N/A%0%0%R1\nC2%Miller%NPC%A miller.%N/A%N/A%N/A%0%0%R2',
};
const mill = (heist, changes) => ({ ...MILL, heist: `goal%I1%R1\n${heist}`, ...changes });
const check = (heist, changes) => checkWorld(filesOf(mill(heist, changes)));
const KEY_BY_TRADE = { items: MILL.items.replace('Iron.%useable%0%1%R1', 'Iron.%useable%0%1%-1') };
const WITH_A_PIT = { rooms: `${MILL.rooms.replace('R3,R1,-1,-1', 'R3,R1,-1,R4')}\nR4%F1%Pit%Deep.%,,,%1` };

const TRAPS = [
  ['lock%R2%north%I3\ntrade%C1%I2%%Ta.\ntrade%C2%I2%I3%Here.', KEY_BY_TRADE, /^Carter can take the only Token/],
  ['', { items: MILL.items.replace('Round.%useable', 'Round.%consumable') }, /^Pearl can be used up/],
  ['oneway%R2%east', WITH_A_PIT, /no way on from Pit/],
  ['seal%R2%north%I2%Shut.', {}, /After “pickup token”/],
];

test.each(TRAPS)('a way to get stuck is shown, and play then says so (%#)', async (heist, changes, message) => {
  const { verdict, problems } = await check(heist, changes);
  expect([verdict, problems[0]]).toEqual([
    'winnable',
    expect.objectContaining({ message: expect.stringMatching(message) }),
  ]);

  const game = gameOf(worldOf(mill(heist, changes)));
  expect(await game.say(...problems[0].commands)).toContain('can no longer be done');
  expect(await game.interpreter.saves.list()).toEqual([]);
  expect(await game.say('undo', 'look')).not.toContain('can no longer be done');
});

test('a game is never called lost while it can be won', () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(fc.constantFrom(...TRAPS), fc.nat(), ([heist, changes], seed) => {
      const now = wander(gameOf(worldOf(mill(heist, changes))).interpreter.run.now, Random.fromSeed(seed), 12);
      if (now.state.outcome !== 'playing') return;
      verdicts.add(isSurelyLost(now));
      if (isSurelyLost(now)) expect(exhaust(now)).toBe('none');
    }),
  );
  expect(verdicts).toEqual(new Set([true, false]));
});

test('a small world that needs one token twice is decided', async () => {
  const heist = 'lock%R1%north%C1\nlock%R2%north%C2\ntrade%C1%I2%%Ta.\ntrade%C2%I2%%Ta.';
  expect((await check(heist)).verdict).toBe('unwinnable');
  expect(
    (await check(heist, { items: MILL.items.replace('Brass.%useable%0%1%R1', 'Brass.%useable%0%2%R1:2') })).verdict,
  ).toBe('winnable');
});

const RAT = { characters: 'C1%Rat%Monster%A rat.%%%%1%5%-1' };

test.each([
  ['ending%0%Thief%A.\nending%0%Hero%B.%I2', {}, 3, /“Hero” can never be told: “Thief”/],
  ['ending%5000%Legend%A.\nending%0%Thief%B.', {}, 2, /best score is 1,000/],
  ['noise%R2%2\nalarm%3%C1', RAT, 3, /never reach 3.* comes to 2/],
  ['when%C2%He winks.', {}, 2, /no trade can be made with C2/],
  ['event%not I2, bell%Ding.%set bell', {}, 2, /“bell” can never be set/],
  ['detail%R1%mud%A.\ndetail%R1%Mud,mire%B.', {}, 3, /Line 2 already has scenery/],
  ['on%sing%%%A.\non%sing%%in R2%B.', {}, 3, /earlier “on” line/],
  ['', { puzzles: 'P1%Safe%R3%Code?%7%Yes.%No.%3' }, 1, /opens nothing and gives nothing/],
])('a line that can have no effect is the one thing warned of: %j', async (heist, changes, line, message) => {
  expect((await check(heist, changes)).problems).toMatchObject([
    { line, severity: 'warning', message: expect.stringMatching(message) },
  ]);
});

test('following the mends for exits, one at a time, never cuts another exit or makes more problems', async () => {
  const WAYS = ['north', 'south', 'west', 'east'];
  const exitProblems = async (exits) => {
    const rooms = exits.map(
      (ways, room) => `R${room}%F1%Room ${room}%%${ways.map((to) => (to === null ? -1 : `R${to}`))}`,
    );
    const { problems } = await checkWorld(filesOf({ rooms: rooms.join('\n') }));
    return problems.filter(({ message }) => /one-way|not the opposite/.test(message));
  };
  // Each room leads to the next, and the next may lead back, by any exits at all.
  const link = fc.tuple(fc.nat(3), fc.option(fc.nat(3)));
  await fc.assert(
    fc.asyncProperty(fc.array(link, { minLength: 2, maxLength: 4 }), async (links) => {
      const exits = [...links, null].map(() => [null, null, null, null]);
      for (const [room, [way, back]] of links.entries()) {
        exits[room][way] = room + 1;
        if (back !== null) exits[room + 1][back] = room;
      }
      const before = await exitProblems(exits);
      if (before.length === 0) return;
      const [from, to] = before[0].message.match(/R\d/g).map((id) => Number(id[1]));
      const mends = [...before[0].message.replace(/R\d’s \w+ exit already/, '').matchAll(/R(\d)’s (\w+) exit/g)];
      for (const [, room, way] of mends) {
        const other = Number(room) === from ? to : from;
        expect([null, other]).toContain(exits[room][WAYS.indexOf(way)]);
        exits[room] = exits[room].map((each, place) => (WAYS[place] === way ? other : each === other ? null : each));
      }
      expect((await exitProblems(exits)).length).toBeLessThan(before.length);
    }),
    { numRuns: 60 },
  );
});

test('it is said once, and not at all in a world that never could be won', async () => {
  const [heist, changes] = TRAPS[1];
  const game = gameOf(worldOf(mill(heist, changes)));
  expect(await game.say('n', 'n', 'eat pearl')).toContain('can no longer be done');
  expect(await game.say('s')).not.toContain('can no longer be done');
  expect(await gameOf(worldOf(mill('lock%R2%north%I1'))).say('n')).not.toContain('can no longer be done');
});

test('a seal that can be cleared loses nothing', async () => {
  const heist = 'event%I1%Clang.%set shutter\nseal%R3%south%shutter%Shut.\non%pray%%%It lifts.%clear shutter';
  const game = gameOf(worldOf(mill(heist)));
  expect(await game.say('n', 'n', 'take pearl')).not.toContain('can no longer be done');
  expect(await game.say('pray', 's', 's')).toContain('You have won');
});

test('a world that is won by leaving something behind is never called unwinnable', async () => {
  const heist = 'kit%I3\nlock%R2%north%I3\nevent%in R2%A pickpocket!%take I3';
  expect(['winnable', 'undecided']).toContain((await check(heist, KEY_BY_TRADE)).verdict);
});
