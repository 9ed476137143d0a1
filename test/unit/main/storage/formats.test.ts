import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { manifestFormat } from '../../../../main/backup/backup-file';
import { DAYS_KINDS } from '../../../../main/storage/days';
import { DOCUMENTS } from '../../../../main/storage/documents';
import { rosterFile } from '../../../../main/storage/players';
import { Store } from '../../../../main/storage/store';
import { foldersFile } from '../../../../main/windows/folders-file';
import { placementsFile } from '../../../../main/windows/placements-file';
import { manifestFormat as editionFormat } from '../../../../main/worlds/edition';
import { readWorldFolder } from '../../../../main/worlds/folder';
import { worldIdOf } from '../../../../main/worlds/identity';
import { shelfFile, worldsFile } from '../../../../main/worlds/shelf-file';
import { range } from '../../../../renderer/core/lists';
import { replay } from '../../../../renderer/games/heros-quest/modes/match/rules/frames';
import { journeyFromV2 } from '../../../../renderer/games/heros-quest/modes/quest/upgrade';
import { resumeFormat, saveFormat } from '../../../../renderer/games/jewel-thief/contract';
import { readWorld } from '../../../../renderer/games/jewel-thief/reader/read-world';
import { Run } from '../../../../renderer/games/jewel-thief/session/run';
import { Duel } from '../../../../renderer/games/magical-arena/common/rules/duel';
import { projectFile } from '../../renderer/games/jewel-thief/worlds';
import { scratchFolder } from '../../support/folders';

// These samples stand for what players have on their disks, and are never edited.
const SAMPLES = projectFile('test', 'fixtures', 'stored');
const FILES = [
  ...DOCUMENTS.values(),
  ...DAYS_KINDS.map(({ name, format }) => ({ path: `${name}.json`, format })),
  placementsFile,
  worldsFile,
  shelfFile,
  { path: 'edition.json', format: editionFormat },
  rosterFile,
  foldersFile,
  { path: 'backup.json', format: manifestFormat },
  { path: 'save.txt', format: saveFormat },
  { path: 'resume.json', format: resumeFormat },
];

const sampleOf = (file, version = 1) => readFileSync(path.join(SAMPLES, `v${version}`, file.path));
const decoded = (name) => {
  const file = FILES.find((each) => each.path === name);
  return file.format.decode(sampleOf(file).toString()).value;
};

const dataIn = (bytes) => (bytes.toString().startsWith('{') ? JSON.parse(bytes).data : {});
const [oldSave, oldResume] = ['save.txt', 'resume.json'].map((name) => dataIn(sampleOf({ path: name })));
const NO_DAYS = { attempts: {}, results: {}, onTime: {} };
const UNRECORDED = { run: null, itemNames: [], origins: { rooms: [], containers: [] } };
const atRest = (state) => ({ ...state, contents: [], patrols: [], timers: [], hiding: null, clock: 0 });

/** What each version 1 sample must become: all that it held, and these. */
const FROM_VERSION_1 = {
  'lives_state.txt': { left: 0, lockedUntil: Date.UTC(2026, 11, 25, 11, 19, 54, 996), checkedAt: null },
  'dragon-boom.json': {
    round: null,
    practice: null,
    daily: undefined,
    earlierStreak: 1,
    unfiledDays: {
      attempts: {},
      results: { 20812: { best: { stars: 1 }, onTry: 1, tries: 1 } },
      onTime: { 20812: 'won' },
    },
    road: { stars: {}, attempts: {}, lastBoard: 1 },
    unrated: [],
  },
  'jewel-thief.json': { leftOff: { world: 'heist', roomName: 'Conservatory', dead: false }, feats: [] },
  'heros-quest.json': {
    unfiledDays: NO_DAYS,
    lastFinished: null,
    journeys: { current: null, summaries: [], played: 0, won: 0, difficulty: 'fair', isSolo: false },
  },
  'magical-arena.json': {
    unfiledDays: NO_DAYS,
    lastFinished: null,
    gauntlet: { facing: 0, points: {} },
    stars: {},
    ascent: {
      climb: null,
      summaries: [],
      runs: 0,
      wins: 0,
      ranksWon: 0,
      victors: [],
      form: { fighter: 'challenger', rank: 0, seed: '' },
    },
  },
  'worlds.json': dataIn(sampleOf({ path: 'worlds.json' })).map((folder) => ({
    id: worldIdOf(folder),
    folder,
    isShared: false,
    isShelved: true,
    stamp: '',
    title: null,
    author: null,
    outline: null,
    edition: null,
  })),
  'save.txt': { state: atRest(oldSave.state), ...UNRECORDED },
  'resume.json': {
    state: atRest(oldResume.state),
    earlier: oldResume.earlier.map(atRest),
    ...UNRECORDED,
    transcript: [],
    typed: [],
  },
};

test('every version of every kind of stored file has a sample', () => {
  const wanted = FILES.flatMap((file) =>
    range(file.format.version).map((place) => path.join(`v${place + 1}`, file.path)),
  );
  const found = readdirSync(SAMPLES, { recursive: true }).filter((name) => path.dirname(name) !== '.');
  expect(found.sort()).toEqual(wanted.sort());
});

test.each(FILES)('the version 1 sample of $path opens whole, and an upgrade keeps the original', async (file) => {
  const folder = scratchFolder();
  const [original, added] = [sampleOf(file), FROM_VERSION_1[file.path]];
  writeFileSync(path.join(folder, file.path), original);
  const expected = {
    value: Array.isArray(added) ? added : added ? { ...dataIn(original), ...added } : dataIn(original),
    problem: null,
  };
  expect([await new Store(folder).read(file), await new Store(folder).read(file)]).toEqual([expected, expected]);

  expect(file.format.decode(readFileSync(path.join(folder, file.path), 'utf8')).version).toBe(file.format.version);
  expect(readFileSync(path.join(folder, added ? `${file.path}.version-1` : file.path))).toEqual(original);
});

const unchased = (state) => ({
  ...state,
  patrols: state.patrols.map(([id, patrol]) => [id, { ...patrol, chase: null, from: null }]),
});

/** The same for each version 3 sample, given what it held. */
const FROM_VERSION_3 = {
  'save.txt': (save) => ({ ...save, state: unchased(save.state) }),
  'resume.json': (game) => ({ ...game, state: unchased(game.state), earlier: game.earlier.map(unchased) }),
};

test.each(FILES.filter((file) => file.path in FROM_VERSION_3))('the version 3 sample of $path opens whole', (file) => {
  const sample = sampleOf(file, 3);
  expect(file.format.decode(sample.toString()).value).toEqual(FROM_VERSION_3[file.path](dataIn(sample)));
});

/** The same for each version 2 sample, given what it held. */
const FROM_VERSION_2 = {
  'worlds.json': (worlds) => worlds.map(({ likeness: _, ...rest }) => ({ ...rest, outline: null, edition: null })),
  'save.txt': ({ likeness: _, ...rest }) => FROM_VERSION_3['save.txt']({ ...rest, itemNames: [] }),
  'resume.json': ({ likeness: _, ...rest }) => FROM_VERSION_3['resume.json']({ ...rest, itemNames: [] }),
  'dragon-boom.json': ({ days, daily: _, ...rest }) => ({
    ...rest,
    earlierStreak: 1,
    unfiledDays: { ...days, onTime: { 20812: 'won', 20813: 'opened' } },
  }),
  'heros-quest.json': ({ days, journeys: { current, summaries, ...counts }, ...rest }) => ({
    ...rest,
    journeys: {
      ...counts,
      isSolo: false,
      current: journeyFromV2(current),
      summaries: summaries.map((summary) => ({ ...summary, slayer: null })),
    },
    unfiledDays: { ...days, onTime: {} },
  }),
  'magical-arena.json': ({ days, ascent, ...rest }) => {
    const { forged: _, stage, ...run } = ascent.climb.run;
    const climb = {
      run: expect.objectContaining({ ...run, stage: expect.objectContaining({ kind: stage.kind }) }),
      slip: null,
    };
    return { ...rest, ascent: { ...ascent, climb }, unfiledDays: { ...days, onTime: {} } };
  },
};

test.each(FILES.filter(({ format }) => format.version > 2))('the version 2 sample of $path opens whole', (file) => {
  const sample = sampleOf(file, 2);
  expect(file.format.decode(sample.toString()).value).toEqual(FROM_VERSION_2[file.path](dataIn(sample)));
});

test.each(FILES.filter(({ format }) => format.version > 1))('the latest sample of $path opens unchanged', (file) => {
  const text = sampleOf(file, file.format.version).toString();
  expect(file.format.encode(file.format.decode(text).value)).toBe(text);
});

test('the first builds of version 2 kept no days and no victors, and their files open too', () => {
  const { days: _, ...data } = dataIn(sampleOf({ path: 'magical-arena.json' }, 2));
  const won = { seed: 1, fighter: 'trickster', rank: 0, fightsWon: 10, lostTo: null, rounds: 60, relics: [] };
  const ascent = { ...data.ascent, victors: undefined, summaries: [won, won] };
  const { value } = DOCUMENTS.get('magicalArena').format.decode(
    JSON.stringify({ version: 2, data: { ...data, ascent } }),
  );
  expect([value.ascent.victors, value.unfiledDays]).toEqual([['trickster'], NO_DAYS]);
});

test('the Gauntlet of version 1 opens at the champion who was next', () => {
  const { data } = JSON.parse(sampleOf({ path: 'magical-arena.json' }));
  const { value } = DOCUMENTS.get('magicalArena').format.decode(
    JSON.stringify({ version: 1, data: { ...data, championsBeaten: 4 } }),
  );
  expect(value.gauntlet.facing).toBe(4);
});

test('the sample saves still fit the heist', async () => {
  const { world } = readWorld(await readWorldFolder(projectFile('data', 'heist')));
  const run = new Run(world, world.start, 'run');
  expect([run.resume({ ...decoded('save.txt'), earlier: [] }), run.resume(decoded('resume.json'))]).toEqual([[], []]);
  expect(run.now.room.name).toBe(decoded('resume.json').roomName);
});

test('the sample match and duel replay to where they were left', () => {
  const { setup, moves } = decoded('heros-quest.json').match;
  expect(Object.values(replay(setup, moves).at(-1).position.heroes).map(({ health }) => health.value)).toEqual([
    19, 16, 19,
  ]);
  const { bout, turnsShown } = decoded('magical-arena.json').unfinished;
  expect(new Duel(bout.a.build, bout.b.build, bout.seed).turn(turnsShown)).toMatchObject({
    attacker: 'b',
    attackRoll: 4,
    defenceRoll: 6,
    damage: 0,
    health: { a: 50, b: 80 },
  });
});

describe.each([
  ['empty', () => Buffer.alloc(0)],
  ['cut', (bytes) => bytes.subarray(0, bytes.length - 6)],
  ['zero-filled', (bytes) => Buffer.alloc(bytes.length)],
])('%s', (_, damage) => {
  test.each(FILES)('$path is set aside, its previous copy is used, and the player is told', async (file) => {
    const folder = scratchFolder();
    const damaged = damage(sampleOf(file));
    writeFileSync(path.join(folder, file.path), damaged);
    writeFileSync(path.join(folder, `${file.path}.previous`), sampleOf(file));
    expect(await new Store(folder).read(file)).toEqual({
      value: decoded(file.path),
      problem: expect.stringContaining(`${file.path} was damaged`),
    });
    expect(readFileSync(path.join(folder, `${file.path}.damaged-1`))).toEqual(damaged);
  });
});
