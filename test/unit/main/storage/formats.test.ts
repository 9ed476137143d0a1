import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { DOCUMENTS } from '../../../../main/storage/documents';
import { rosterFile } from '../../../../main/storage/players';
import { Store } from '../../../../main/storage/store';
import { foldersFile } from '../../../../main/windows/folders-file';
import { placementsFile } from '../../../../main/windows/placements-file';
import { readWorldFolder } from '../../../../main/worlds/folder';
import { worldIdOf } from '../../../../main/worlds/identity';
import { worldsFile } from '../../../../main/worlds/worlds-file';
import { range } from '../../../../renderer/core/lists';
import { replay } from '../../../../renderer/games/heros-quest/rules/match';
import { resumeFormat, saveFormat } from '../../../../renderer/games/jewel-thief/contract';
import { Run } from '../../../../renderer/games/jewel-thief/session/run';
import { readWorld } from '../../../../renderer/games/jewel-thief/world/read-world';
import { Duel } from '../../../../renderer/games/magical-arena/rules/duel';
import { projectFile } from '../../renderer/games/jewel-thief/worlds';
import { scratchFolder } from '../../support/folders';

// These samples stand for what players have on their disks, and are never edited.
const SAMPLES = projectFile('test', 'fixtures', 'stored');
const FILES = [
  ...DOCUMENTS.values(),
  placementsFile,
  worldsFile,
  rosterFile,
  foldersFile,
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
const NO_DAYS = { attempts: {}, results: {} };
const UNRECORDED = { run: null, likeness: [], origins: { rooms: [], containers: [] } };
const atRest = (state) => ({ ...state, contents: [], patrols: [], timers: [], hiding: null, clock: 0 });

/** What each version 1 sample must become: all that it held, and these. */
const FROM_VERSION_1 = {
  'lives_state.txt': { left: 0, lockedUntil: Date.UTC(2026, 11, 25, 11, 19, 54, 996), checkedAt: null },
  'dragon-boom.json': {
    round: null,
    practice: null,
    days: { attempts: {}, results: { 20812: { best: { stars: 1 }, onTry: 1, tries: 1 } } },
    road: { stars: {}, attempts: {}, lastBoard: 1 },
    unrated: [],
  },
  'jewel-thief.json': { leftOff: { world: 'heist', roomName: 'Conservatory', dead: false }, feats: [] },
  'heros-quest.json': {
    days: NO_DAYS,
    lastFinished: null,
    journeys: { current: null, summaries: [], played: 0, won: 0, difficulty: 'fair' },
  },
  'magical-arena.json': {
    days: NO_DAYS,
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
    likeness: [],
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

test.each(FILES.filter(({ format }) => format.version === 2))('the version 2 sample of $path opens whole', (file) => {
  const text = sampleOf(file, 2).toString();
  expect(file.format.encode(file.format.decode(text).value)).toBe(text);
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
  expect([run.load(decoded('save.txt')), run.resume(decoded('resume.json'))]).toEqual([null, null]);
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
