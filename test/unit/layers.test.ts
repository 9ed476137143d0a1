import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { projectFile } from './renderer/games/jewel-thief/worlds';
import { scratchFolder } from './support/folders';

const ALLOWED = [
  ['main/a.ts', '../renderer/core/formats'],
  ['main/b.ts', '../renderer/games/fifth/contract'],
  ['renderer/shell/a.ts', '../games/fifth/game'],
  ['renderer/games/fifth/a.ts', '../../platform/host'],
  ['renderer/games/fifth/screens/a.ts', '../../../ui/game'],
  ['renderer/games/fifth/screens/b.ts', '../rules/a'],
  ['renderer/games/fifth/rules/a.ts', '../../../core/random'],
];
const REFUSED = [
  ['scripts/a.ts', 'node:fs'],
  ['main/c.ts', '../renderer/games/fifth/rules/a'],
  ['main/d.ts', '../renderer/platform/host'],
  ['renderer/shell/b.ts', '../games/fifth/screens/a'],
  ['renderer/shell/c.ts', '../../main/games'],
  ['renderer/ui/a.ts', '../games/fifth/game'],
  ['renderer/platform/a.ts', '../../main/games'],
  ['renderer/core/a.ts', '../platform/host'],
  ['renderer/games/fifth/b.ts', '../heros-quest/contract'],
  ['renderer/games/fifth/contract.ts', './documents'],
  ['renderer/games/fifth/screens/c.ts', '../../heros-quest/rules/fight'],
  ['renderer/games/fifth/screens/d.ts', '../../../../main/games'],
  ['renderer/games/fifth/rules/b.ts', '../../heros-quest/rules/fight'],
  ['renderer/games/fifth/session/a.ts', 'react'],
  ['renderer/games/fifth/session/b.ts', '../../../platform/sound'],
];

test('the linter refuses every import that runs against the layers, in a game that it has never heard of', () => {
  const folder = scratchFolder();
  copyFileSync(projectFile('biome.json'), path.join(folder, 'biome.json'));
  for (const [file, source] of [...ALLOWED, ...REFUSED]) {
    mkdirSync(path.join(folder, path.dirname(file)), { recursive: true });
    writeFileSync(path.join(folder, file), `export { cpSync } from '${source}';\n`);
  }
  const biome = projectFile('node_modules', '@biomejs', 'biome', 'bin', 'biome');
  const options = ['--vcs-enabled=false', '--reporter=github', '--max-diagnostics=none'];
  const { stdout } = spawnSync(process.execPath, [biome, 'lint', ...options], { cwd: folder, encoding: 'utf8' });
  const refused = [...stdout.matchAll(/noRestrictedImports,file=([^,]+)/g)].map(([, file]) =>
    file
      .replaceAll('\\', '/')
      .split(`${path.basename(folder)}/`)
      .at(-1),
  );
  expect([...new Set(refused)].sort()).toEqual(REFUSED.map(([file]) => file).sort());
});
