import { readdirSync } from 'node:fs';
import { writeWorldFiles } from '../../../../main/worlds/writing';
import { scratchFolder } from '../../support/folders';
import { plant } from '../../support/stored';

test('an edit clears away what a kill left staged, and nothing of the author’s', async () => {
  const kept = ['Room.txt', 'Room.txt.tmp', 'notes.txt.7.tmp'];
  const staged = [`Room.txt.${process.pid + 1}.tmp`, `R1.png.${process.pid + 1}.tmp`];
  const folder = plant(scratchFolder(), Object.fromEntries([...kept, ...staged].map((name) => [name, 'old'])));
  const { written } = await writeWorldFiles(folder, [{ kind: 'rooms', file: { text: 'new' }, over: ['old'] }]);
  expect(written).toEqual(['rooms']);
  expect(readdirSync(folder).sort()).toEqual(kept);
});
