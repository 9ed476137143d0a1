import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import { realDisk } from '../../../../main/storage/disk';
import { Store } from '../../../../main/storage/store';
import { jsonFormat, upgradeFrom } from '../../../../renderer/core/formats';
import { scratchFolder } from '../../support/folders';

const v1 = z.object({ score: z.int() });
const v2 = z.object({ scores: z.array(z.int()) });
const v3 = z.extend(v2, { name: z.string() });
const scores = {
  path: 'scores.json',
  format: jsonFormat(
    v3,
    upgradeFrom(v1, ({ score }) => ({ scores: [score] })),
    upgradeFrom(v2, (old) => ({ ...old, name: 'Nobody' })),
  ),
};
const OLD = '{"version":1,"data":{"score":7}}';
const UPGRADED = { value: { scores: [7], name: 'Nobody' }, problem: null };

function folderHolding(text) {
  const folder = scratchFolder();
  writeFileSync(path.join(folder, scores.path), text);
  return { folder, textOf: (ending) => readFileSync(path.join(folder, scores.path + ending), 'utf8') };
}

test.each([OLD, '{"version":2,"data":{"scores":[7]}}'])('%s goes through every later upgrade', async (text) => {
  const { folder, textOf } = folderHolding(text);
  expect(await new Store(folder).read(scores)).toEqual(UPGRADED);
  expect([JSON.parse(textOf('')).version, textOf(`.version-${JSON.parse(text).version}`)]).toEqual([3, text]);
});

test.each([0, 1, 2])('a disk that dies after %i steps of an upgrade loses nothing', async (steps) => {
  const { folder, textOf } = folderHolding(OLD);
  let taken = 0;
  const replace = (file, text) => (taken++ < steps ? realDisk.replace(file, text) : Promise.reject(new Error('dead')));
  expect(await new Store(folder, () => {}, { ...realDisk, replace }).read(scores)).toEqual(UPGRADED);
  expect(textOf('')).toBe(OLD);
  expect(await new Store(folder).read(scores)).toEqual(UPGRADED);
  expect(readdirSync(folder).sort()).toEqual(['scores.json', 'scores.json.previous', 'scores.json.version-1']);
});

test('an original outlasts later writes, and a different old file that is copied in', async () => {
  const { folder, textOf } = folderHolding(OLD);
  const store = new Store(folder);
  for (const name of ['a', 'b', 'c']) await store.write(scores, { scores: [], name });
  writeFileSync(path.join(folder, scores.path), OLD.replace('7', '8'));
  await store.read(scores);
  expect([textOf('.version-1'), textOf('.version-1-2')]).toEqual([OLD, OLD.replace('7', '8')]);
});

test('an old file that its own release could not have written is damaged, and is not upgraded', async () => {
  const { folder } = folderHolding('{"version":1,"data":{"score":"seven"}}');
  expect(await new Store(folder).read(scores)).toEqual({ value: null, problem: expect.stringContaining('damaged') });
});

test('looking at an old file changes nothing', async () => {
  const { folder } = folderHolding(OLD);
  expect([await new Store(folder).peek(scores), readdirSync(folder)]).toEqual([UPGRADED.value, ['scores.json']]);
});
