import fs from 'node:fs';
import path from 'node:path';
import { scratchFolder } from '../../support/folders';

test('a file held briefly by another program is stored once it is let go', async () => {
  // A virus scanner on Windows shows itself as a rename that fails.
  const { rename } = fs;
  let refusals = 0;
  const spy = jest
    .spyOn(fs, 'rename')
    .mockImplementation((from, to, done) =>
      refusals++ < 2 ? done(Object.assign(new Error('held'), { code: 'EBUSY' })) : rename(from, to, done),
    );
  const { realDisk } = await import('../../../../main/storage/disk');
  const file = path.join(scratchFolder(), 'held.txt');
  await realDisk.replace(file, 'kept');
  spy.mockRestore();
  expect([refusals, fs.readFileSync(file, 'utf8')]).toEqual([3, 'kept']);
});

test('a file goes into a drive’s root, which Windows refuses to make', async () => {
  const spy = jest.spyOn(fs.promises, 'mkdir').mockRejectedValue(Object.assign(new Error('root'), { code: 'EPERM' }));
  jest.resetModules();
  const { realDisk, replaceFile } = await import('../../../../main/storage/disk');
  const root = scratchFolder();
  await replaceFile(path.join(root, 'map.png'), 'picture');
  await realDisk.replace(path.join(root, 'save.txt'), 'save');
  await expect(realDisk.replace(path.join(root, 'new', 'save.txt'), 'save')).rejects.toThrow('root');
  spy.mockRestore();
  expect(fs.readdirSync(root)).toEqual(['map.png', 'save.txt']);
});
