import { rmSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import path from 'node:path';
import { missingArt } from '../../../scripts/setup/required-art';
import { scratchFolder } from '../support/folders';

test('a picture that the content names and the art lacks is found, for the build to fail on', async () => {
  const folder = scratchFolder();
  await cp(path.join('assets', 'art'), folder, { recursive: true });
  expect(missingArt(folder)).toEqual([]);
  const gone = [
    'heros-quest/monsters/wolf-flinch.svg',
    'magical-arena/figures/moss-troll-reel.svg',
    'hoard/treasures/egg.svg',
  ];
  for (const file of gone) rmSync(path.join(folder, file));
  expect(missingArt(folder)).toEqual(gone);
});
