import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { scratchFolder } from './support/folders';
import { plant } from './support/stored';

/** A game that the rules have never heard of. */
const GAME = 'renderer/games/fifth';
const MODE = `${GAME}/modes/one`;

const ALLOWED = [
  ['main/a', 'renderer/core/formats'],
  ['main/b', `${GAME}/contract`],
  ['renderer/shell/a', `${GAME}/game`],
  [`${GAME}/ledger`, 'renderer/platform/host'],
  [`${GAME}/screens/a`, `${MODE}/screens/z`],
  [`${MODE}/hosting`, 'renderer/platform/host'],
  [`${MODE}/screens/a`, 'react'],
  [`${MODE}/screens/b`, `${MODE}/rules/z`],
  [`${MODE}/rules/a`, `${GAME}/common/rules/z`],
  [`${MODE}/rules/b`, 'renderer/core/random'],
];
const REFUSED = [
  ['main/c', `${MODE}/rules/z`],
  ['main/d', 'renderer/platform/host'],
  ['renderer/shell/b', `${GAME}/screens/z`],
  ['renderer/shell/c', 'main/games'],
  ['renderer/ui/a', `${GAME}/game`],
  ['renderer/platform/a', 'main/games'],
  ['renderer/core/a', 'renderer/platform/host'],
  [`${GAME}/b`, 'renderer/games/sixth/contract'],
  [`${GAME}/c`, `${GAME}/documents`],
  [`${GAME}/screens/c`, 'renderer/games/sixth/common/rules/z'],
  [`${GAME}/screens/d`, 'node:fs'],
  [`${GAME}/a-new-folder/a`, 'react'],
  [`${GAME}/common/a`, `${MODE}/rules/z`],
  [`${MODE}/screens/c`, `${GAME}/modes/two/rules/z`],
  [`${MODE}/rules/c`, `${MODE}/screens/z`],
  [`${MODE}/rules/daily`, 'renderer/platform/sound'],
  [`${MODE}/rules/circle`, `${MODE}/rules/circle`],
];

function outputOf(script, args, files, config) {
  const cwd = plant(scratchFolder(), { ...files, [config]: readFileSync(config, 'utf8') });
  return spawnSync(process.execPath, [path.resolve('node_modules', script), ...args], { cwd, encoding: 'utf8' }).stdout;
}

test('every import that runs against the layers is refused, even of a type', () => {
  const imports = [...ALLOWED, ...REFUSED];
  const isOurs = (target) => target.includes('/');
  const specifier = (file, target) =>
    isOurs(target) ? `./${path.posix.relative(path.posix.dirname(file), target)}` : target;
  const files = Object.fromEntries([
    ...imports.filter(([, target]) => isOurs(target)).map(([, target]) => [`${target}.ts`, '']),
    ...imports.map(([file, target]) => [`${file}.ts`, `import type { A } from '${specifier(file, target)}';`]),
  ]);
  const args = ['main', 'renderer', '--output-type', 'json'];
  const { summary } = JSON.parse(
    outputOf('dependency-cruiser/bin/dependency-cruise.mjs', args, files, '.dependency-cruiser.cjs'),
  );
  expect([...new Set(summary.violations.map(({ from }) => from))].sort()).toEqual(
    REFUSED.map(([file]) => `${file}.ts`).sort(),
  );
});

test('a new folder may not read the clock, draw its own chance or default a stored field; a screen may', () => {
  const files = {
    [`${GAME}/a-new-folder/clock.ts`]: 'export const a = Date.now();',
    [`${MODE}/chance.ts`]: 'export const a = Math.random();',
    [`${MODE}/schema.ts`]: 'export const a = z._default(z.int(), 0);',
    [`${MODE}/screens/free.ts`]: 'export const a = Date.now() + Math.random();',
    'scripts/copy.ts': "export { cpSync } from 'node:fs';",
  };
  const output = outputOf(
    '@biomejs/biome/bin/biome',
    ['lint', '--vcs-enabled=false', '--reporter=github'],
    files,
    'biome.json',
  );
  const refused = [...output.matchAll(/Restricted\w+,file=[^,]*?(\w+\.ts),/g)].map(([, name]) => name);
  expect(refused.sort()).toEqual(['chance.ts', 'clock.ts', 'copy.ts', 'schema.ts']);
});
