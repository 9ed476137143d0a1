import { Store } from '../../../../../main/storage/store';
import { WorldSaves } from '../../../../../main/worlds/saves';
import { freeName } from '../../../../../renderer/games/jewel-thief/rules/saves/save-names';
import { HeistSession } from '../../../../../renderer/games/jewel-thief/session/heist';
import { savesInMemory } from '../../../../../renderer/games/jewel-thief/session/save-store';
import { scratchFolder } from '../../../support/folders';
import { gameOf, MANOR, worldOf } from './worlds';

const world = worldOf({
  ...MANOR,
  heist:
    'intro%It is raining.\nwhen%R02%A clock strikes.\nwhen%R05%A jar falls.\nhints%P1%Think of music.%It is large.%Grand piano.',
});
const onDisk = () => new WorldSaves(new Store(scratchFolder()), '');
const idle = (turns) => Array.from({ length: turns }, (_, turn) => (turn % 2 ? 'drop sword' : 'take sword'));
const turnsIn = async (saves) =>
  Object.fromEntries((await saves.list()).map(({ name, summary }) => [name, summary.turns]));
const FULL = async () => ({ problem: 'The disk is full.' });

describe('saving over a save', () => {
  test('says so, and leaves the replaced one loadable however often it is done', async () => {
    const saves = onDisk();
    const game = gameOf(world, saves);
    await game.say(...idle(109), 'save hall');
    const later = gameOf(world, saves);
    expect(await later.say(...idle(8), 'save HALL')).toBe(
      'Saved as “HALL”. It replaces an earlier save of that name, which is now “HALL (replaced)”.',
    );
    await later.say('take sword', 'save hall', 'drop sword', 'save hall');
    expect(await turnsIn(saves)).toEqual({
      hall: 10,
      'HALL (replaced)': 109,
      'hall (replaced 2)': 8,
      'hall (replaced 3)': 9,
    });
  });

  test('keeps every one, even with no move between them', async () => {
    const saves = onDisk();
    await gameOf(world, saves).say('save safe', 'save safe', 'take sword', 'save safe');
    expect(await turnsIn(saves)).toEqual({ safe: 1, 'safe (replaced)': 0, 'safe (replaced 2)': 0 });
  });

  test.each(['load start', 'undo'])('keeps a shorter branch of the same run, left by “%s”', async (back) => {
    const saves = onDisk();
    const game = gameOf(world, saves);
    await game.say('save start', 'n', 'save hall', back, ...idle(2), 'save hall', 'take sword', 'save hall');
    expect(await turnsIn(saves)).toMatchObject({ hall: 3, 'hall (replaced)': 1, 'hall (replaced 2)': 2 });
  });

  test('works for the longest of names', async () => {
    const saves = onDisk();
    await gameOf(world, saves).say(`save ${'x'.repeat(60)}`, 'take sword', `save ${'x'.repeat(60)}`);
    expect(await turnsIn(saves)).toEqual({ ['x'.repeat(60)]: 1, [`${'x'.repeat(49)} (replaced)`]: 0 });
  });

  test('is not what the dialog suggests', () => {
    expect([freeName('Porch', ['Hall']), freeName('Porch', ['porch', 'Porch 2'])]).toEqual(['Porch', 'Porch 3']);
  });
});

test('a deleted save does not come back from its earlier copy', async () => {
  const saves = onDisk();
  await gameOf(world, saves).say('n', 's', 'n', 'save checkpoints');
  expect(await saves.delete('CHECKPOINT')).toEqual({ problem: null });
  expect([await turnsIn(saves), await saves.read('checkpoint')]).toEqual([
    { checkpoints: 3 },
    { value: null, problem: null },
  ]);
});

describe('a restart', () => {
  test('keeps every run of five turns, the latest under the plain name', async () => {
    const saves = onDisk();
    await gameOf(world, saves).say(...[20, 5, 4, 7].flatMap((turns) => [...idle(turns), 'restart']));
    expect(await turnsIn(saves)).toEqual({
      'before the restart': 7,
      'before the restart (replaced)': 20,
      'before the restart (replaced 2)': 5,
    });
  });

  test('loses no run that was left for its own save', async () => {
    const saves = onDisk();
    await gameOf(world, saves).say('save start', ...idle(31), 'load start', 'restart');
    expect(await turnsIn(saves)).toEqual({ start: 0, 'before the load': 31 });
  });

  test('keeps every run that began from the same save', async () => {
    const saves = onDisk();
    const runs = [7, 11, 15].flatMap((turns) => ['load start', ...idle(turns), 'restart']);
    await gameOf(world, saves).say('save start', ...runs);
    expect(await turnsIn(saves)).toEqual({
      start: 0,
      'before the restart': 15,
      'before the restart (replaced)': 7,
      'before the restart (replaced 2)': 11,
    });
  });

  test('after a death keeps the last moment alive', async () => {
    const game = gameOf(world, onDisk());
    await game.say('n', 'n', ...Array(9).fill('take bandage. drop bandage'), 'take bandage');
    expect(game.state.outcome).toBe('dead');
    await game.say('restart', 'load before the restart');
    expect(game.state).toMatchObject({ room: 'R03', health: 10, outcome: 'playing' });
  });

  test('asks again when no copy can be stored', async () => {
    const game = gameOf(world, { ...savesInMemory(), lasts: true, write: FULL });
    expect(await game.say(...idle(6), 'restart')).toContain('Your game is unchanged');
    expect(game.state.turns).toBe(6);
    await game.say('restart');
    expect(game.state.turns).toBe(0);
  });
});

describe('loading', () => {
  const score = (game) => game.interpreter.run.verdict.score;

  test('another run’s save charges neither run for the other’s hints and undos', async () => {
    const game = gameOf(world, onDisk());
    await game.say('save clean', 'restart', 'n', 'w', 'hint', 'hint', 'undo', 'save costly');
    await game.say('load clean');
    expect(score(game)).toBe(1000);
    await game.say('load costly');
    expect(score(game)).toBe(930);
    await game.say('undo');
    expect(score(game)).toBe(1000);
  });

  test('one’s own save does not clear them', async () => {
    const game = gameOf(world, onDisk());
    await game.say('save early', 'n', 'w', 'hint', 'load early');
    expect(score(game)).toBe(970);
  });

  test('another run’s save keeps a long run that was not saved', async () => {
    const saves = onDisk();
    await gameOf(world, saves).say('save other', 'restart', ...idle(9), 'load other');
    expect(await turnsIn(saves)).toEqual({ other: 0, 'before the load': 9 });
  });

  test('copies a run unless that very moment is saved, even where a save has as many turns', async () => {
    const saves = onDisk();
    const game = gameOf(world, saves);
    await game.say('save start', ...idle(6), 'save six', 'load six', 'load start');
    expect(await turnsIn(saves)).toEqual({ start: 0, six: 6 });
    await game.say(...idle(5), 'n', 'load start');
    expect(await turnsIn(saves)).toEqual({ start: 0, six: 6, checkpoint: 6, 'before the load': 6 });
  });
});

test('a trial never says that it has saved', async () => {
  const game = gameOf(world, savesInMemory());
  for (const line of ['save one', 'n']) expect(await game.say(line)).toMatch(/^(?!.*saved).*until this trial ends/is);
});

describe('a session', () => {
  async function play(session, ...lines) {
    for (const line of lines) await session.send({ type: 'say', line });
    return session;
  }
  const texts = (session) => session.state.transcript.map(({ text }) => text);

  test('comes back with all that was read and typed', async () => {
    const first = await play(new HeistSession(world, onDisk()), 'n', 'w', 'hint');
    const later = new HeistSession(world, onDisk(), { stored: JSON.parse(JSON.stringify(first.snapshot)) });
    expect(texts(later).slice(0, texts(first).length)).toEqual(texts(first));
    expect(texts(later)).toEqual(
      expect.arrayContaining(['It is raining.', 'A clock strikes.', 'Hint 1 of 3: Think of music.']),
    );
    expect(later.state.typed).toEqual(['hint', 'w', 'n']);
  });

  test('has the hints that were bought and the scenes that were seen in its journal, and no others', async () => {
    expect((await gameOf(world).say('n', 'w', 'hint', 'journal')).split('\n').slice(1)).toEqual([
      'Hints that you have taken:',
      'Riddle: Think of music.',
      'The story so far:',
      'It is raining.',
      'A clock strikes.',
    ]);
  });

  test('goes on without what its world has dropped, and holds on to the game as it was until that is kept as a save', async () => {
    const { snapshot: stored } = await play(new HeistSession(world, onDisk()), 'take sword');
    const saves = savesInMemory();
    const failing = { ...saves, write: FULL };
    const session = await play(new HeistSession(worldOf({ rooms: MANOR.rooms }), failing, { stored }), 'e');
    expect(session.snapshot).toBe(stored);
    expect(texts(session)).toContain(
      'This world has changed. Your game goes on without Short Sword, which it no longer has.',
    );
    failing.write = saves.write;
    await play(session, 'e');
    expect([session.snapshot.state.pack, session.snapshot.state.turns, await turnsIn(saves)]).toEqual([
      [],
      1,
      { 'before the edit, turn 1': 1 },
    ]);
  });
});

test('a version 1 game that goes back to its checkpoint still pays for its hints', async () => {
  const earlier = gameOf(worldOf({ ...MANOR, heist: 'hints%P1%One.%Two.%Three.' }));
  const { saves, run } = earlier.interpreter;
  await earlier.say('n', 'w', 'hint');
  await saves.write('checkpoint', { ...(await saves.read('checkpoint')).value, run: null });
  const later = gameOf(run.world, saves);
  later.interpreter.runs.resume({ ...run.resumePoint, run: null });
  await later.say('load checkpoint');
  expect([later.state.room, later.interpreter.run.hintsTaken]).toEqual(['R02', [['P1', 1]]]);
});
