import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { realDisk } from '../../../../main/storage/disk';
import { Store } from '../../../../main/storage/store';
import { WorldSaves } from '../../../../main/worlds/saves';
import { faultInSaveName } from '../../../../renderer/games/jewel-thief/session/saving';
import { gameOf, MANOR, worldOf } from '../../renderer/games/jewel-thief/worlds';
import { scratchFolder } from '../../support/folders';

function gameOnDisk({ folder = scratchFolder(), texts = MANOR, disk = realDisk } = {}) {
  const saves = new WorldSaves(new Store(folder, () => {}, disk), 'saves');
  return Object.assign(gameOf(worldOf(texts), saves), { folder, saves });
}

test.each(['My first go', 'Сейф 金庫', 'a.b then c', 'n', '金'.repeat(60)])(
  '“%s” is a name, in any case',
  async (name) => {
    const game = gameOnDisk();
    expect(await game.say('take sword', `save ${name}`)).toContain('Saved');
    const later = gameOnDisk({ folder: game.folder });
    await later.say(`load ${name.toUpperCase()}`);
    expect(later.pack).toEqual({ I1: 1 });
    expect(await later.saves.list()).toEqual([
      { name, summary: { roomName: 'Porch', turns: 1, run: game.interpreter.run.id, savedAt: expect.any(String) } },
    ]);
  },
);

test.each([
  '../out',
  '..\\out',
  'C:x',
  'a?b',
  'CON',
  'nul.txt',
  'com1.x',
  'dot.',
  '..',
  'Checkpoint',
  'checkpoint.txt',
  'x'.repeat(61),
  '',
  '\u200b',
  '\u2060\u3164 \ufe0f',
  `a${'\u0301'.repeat(1900)}`,
])('“%s” is refused with a reason, and nothing is written', async (name) => {
  const game = gameOnDisk();
  expect(await game.say(`save ${name}`)).toMatch(/name/);
  expect(readdirSync(game.folder)).toEqual([]);
});

test('each arrival at a checkpoint refills health and writes checkpoint.txt', async () => {
  const game = gameOnDisk();
  await game.say('n', 'n', 'attack hound', 'flee');
  expect(game.state.health).toBe(100);
  expect(readdirSync(path.join(game.folder, 'saves'))).toContain('checkpoint.txt');
  expect(await game.say('restart', 'load checkpoint', 'n')).toContain('Hound: 20 health');
});

test('a damaged save says so and leaves the game untouched', async () => {
  const { folder, say } = gameOnDisk();
  await say('take sword', 'save old');
  writeFileSync(path.join(folder, 'saves', 'torn.txt'), '{"version":1,"data":{"ro');
  const edited = gameOnDisk({ folder, texts: { rooms: MANOR.rooms } });
  await edited.say('n');
  const before = edited.state;
  expect(await edited.say('load torn')).toContain('damaged');
  expect(edited.state).toBe(before);
});

test('a name of one letter and 2,100 accents is told so, and a stored save with an invisible name still loads', async () => {
  expect(faultInSaveName(`a${'\u0301'.repeat(2100)}`)).toContain('too many accents');
  const game = gameOnDisk();
  await game.saves.write('\u2060', game.interpreter.run.saveOf(game.state));
  expect((await game.interpreter.obey({ type: 'load', name: '\u2060' }, 'load')).lines[0].text).toContain('Loaded');
});

test('on a full disk the game plays on, and never says saved', async () => {
  const replace = () => Promise.reject(Object.assign(new Error('full'), { code: 'ENOSPC' }));
  const game = gameOnDisk({ disk: { ...realDisk, replace } });
  for (const line of ['save one', 'n']) {
    const reply = await game.say(line);
    expect(reply).toContain('the disk is full');
    expect(reply).not.toMatch(/saved/i);
  }
  expect(game.state.room).toBe('R02');
});
