import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { DOCUMENTS } from '../../../../main/storage/documents';
import { Store } from '../../../../main/storage/store';
import { placementsFile } from '../../../../main/windows/placements-file';
import { readWorldFolder } from '../../../../main/worlds/folder';
import { worldsFile } from '../../../../main/worlds/known-worlds';
import { resumeFormat, saveFormat } from '../../../../main/worlds/saves';
import { replay } from '../../../../renderer/games/heros-quest/rules/match';
import { Run } from '../../../../renderer/games/jewel-thief/session/run';
import { readWorld } from '../../../../renderer/games/jewel-thief/world/read-world';
import { Duel } from '../../../../renderer/games/magical-arena/rules/duel';
import { projectFile } from '../../renderer/games/jewel-thief/worlds';
import { scratchFolder } from '../../support/folders';

// These samples stand for what players have on their disks, and are never edited.
const SAMPLES = projectFile('test', 'fixtures', 'stored', 'v1');
const FILES = [
  ...Object.values(DOCUMENTS),
  placementsFile,
  worldsFile,
  { path: 'save.txt', format: saveFormat },
  { path: 'resume.json', format: resumeFormat },
];

const sampleOf = (file) => readFileSync(path.join(SAMPLES, file.path));
const decoded = (name) => {
  const file = FILES.find((each) => each.path === name);
  return file.format.decode(sampleOf(file).toString());
};

test('every kind of stored file has a sample', () => {
  expect(readdirSync(SAMPLES).sort()).toEqual(FILES.map((file) => file.path).sort());
});

test.each(FILES.filter((file) => file !== DOCUMENTS.lives))('the sample of $path opens whole', (file) => {
  expect(decoded(file.path)).toEqual(JSON.parse(sampleOf(file)).data);
});

test('the sample of the lives opens as a lockout', () => {
  expect(DOCUMENTS.lives.format.encode(decoded('lives_state.txt'))).toBe(sampleOf(DOCUMENTS.lives).toString());
  expect(decoded('lives_state.txt').left).toBe(0);
});

test('the sample saves still fit the heist', async () => {
  const { world } = readWorld(await readWorldFolder(projectFile('data', 'heist')));
  const run = new Run(world, world.start);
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
