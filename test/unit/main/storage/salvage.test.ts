import fc from 'fast-check';
import { DOCUMENTS } from '../../../../main/storage/documents';
import { Store } from '../../../../main/storage/store';
import { scratchFolder } from '../../support/folders';
import { contentsOf, plant, sampleData } from '../../support/stored';

const [ARENA, QUEST, BOOM] = ['magicalArena', 'herosQuest', 'dragonBoom'].map((name) => DOCUMENTS.get(name));
const run = (seed, fields) => ({
  seed,
  fighter: 'challenger',
  rank: 0,
  fightsWon: 3,
  lostTo: null,
  rounds: 9,
  relics: [],
  ...fields,
});
const day = (tries) => ({ best: { isWon: true, rounds: 4, glory: 31 }, onTry: 1, tries });

function arenaWith(...summaries) {
  const data = sampleData(ARENA.path, 2);
  return { ...data, ascent: { ...data.ascent, summaries } };
}

async function opened(file, data, previous, version = 2) {
  const files = {
    [file.path]: { version, data },
    ...(previous && { [`${file.path}.previous`]: { version, data: previous } }),
  };
  const folder = plant(scratchFolder(), files);
  return { ...(await new Store(folder).read(file)), folder };
}

const whole = (file, data) => file.format.decode(JSON.stringify({ version: 2, data })).value;

test('a past run may name a relic, a fighter, a champion and a rank that the game no longer has', async () => {
  const retired = run(2, { relics: ['moon-boot'], fighter: 'juggler', lostTo: 'old-foe', rank: 40 });
  const { value, problem } = await opened(ARENA, arenaWith(run(1), retired));
  expect([value.ascent.summaries, problem]).toEqual([[run(1), retired], null]);
});

test('a bad run costs that run, the player is told once, and the damaged file is kept', async () => {
  const data = arenaWith(run(1), run(2, { rounds: -1, seed: 'x' }), run(3), null);
  const { value, problem, folder } = await opened(ARENA, data);
  expect(value).toEqual(whole(ARENA, arenaWith(run(1), run(3))));
  expect(problem).toBe(
    'magical-arena.json was damaged in part. Set aside: 2 past climbs. The rest is whole. The damaged file is kept as magical-arena.json.damaged-1.',
  );
  expect(JSON.parse(contentsOf(folder)['magical-arena.json.damaged-1']).data).toEqual(data);
  expect(await new Store(folder).read(ARENA)).toEqual({ value, problem: null });
});

test('a day with no tries costs that day', async () => {
  const withDays = (results) => ({ ...sampleData(QUEST.path, 2), days: { attempts: {}, results } });
  const { value, problem } = await opened(QUEST, withDays({ 1: day(1), 2: day(0), 3: day(2), soon: day(1) }));
  expect(value).toEqual(whole(QUEST, withDays({ 1: day(1), 3: day(2) })));
  expect(problem).toContain('Set aside: 2 daily results.');
});

test('a bad game in progress is taken from the earlier copy, and what is later than that copy stays', async () => {
  const sound = sampleData(BOOM.path, 3);
  const later = { ...sound, lastLevel: 'hard' };
  const { value, problem } = await opened(BOOM, { ...later, round: { ...sound.round, code: 'H-0' } }, sound, 3);
  expect([value, problem]).toEqual([later, expect.stringContaining('Taken from its earlier copy: 1 paused round.')]);
});

test('a look at a file with a bad value sees the rest, and changes nothing', async () => {
  const folder = plant(scratchFolder(), { [ARENA.path]: { version: 2, data: arenaWith(run(1), 'torn') } });
  const before = contentsOf(folder);
  expect((await new Store(folder).peek(ARENA)).ascent.summaries).toEqual([run(1)]);
  expect(contentsOf(folder)).toEqual(before);
});

const leavesOf = (value, path = []) =>
  value && typeof value === 'object'
    ? Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]))
    : [path];
const spoilt = (value, [key, ...rest], bad) =>
  key === undefined ? bad : Object.assign(structuredClone(value), { [key]: spoilt(value[key], rest, bad) });

describe.each([...DOCUMENTS.values()].filter(({ salvage }) => salvage))('$path', (file) => {
  test('any one bad value, in any version, leaves every other part of the file as it was', () => {
    const versions = fc.integer({ min: 1, max: file.format.version });
    fc.assert(
      fc.property(versions, fc.nat(), fc.constantFrom({}, -1.5, undefined), (version, place, bad) => {
        const data = sampleData(file.path, version);
        const leaves = leavesOf(data);
        const leaf = leaves[place % leaves.length];
        const text = JSON.stringify({ version, data: spoilt(data, leaf, bad) });
        const { value, losses } = file.format.salvage(text, file.salvage);
        expect(losses.length).toBeLessThanOrEqual(1);
        const untouched = Object.keys(data).filter((key) => key !== leaf[0] && key in value);
        const sound = file.format.decode(JSON.stringify({ version, data })).value;
        for (const key of untouched) expect(value[key]).toEqual(sound[key]);
      }),
      { numRuns: 300 },
    );
  });
});
