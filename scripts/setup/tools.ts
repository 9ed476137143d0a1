import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { Failure } from '../failure';

/** With no separator at its end: on Windows, a backslash there would swallow the quote that a shell puts after it. */
export const projectRoot = path.resolve(fileURLToPath(new URL('../..', import.meta.url)));

const packageOfTool = {
  biome: '@biomejs/biome',
  depcruise: 'dependency-cruiser',
  'electron-builder': 'electron-builder',
  'electron-vite': 'electron-vite',
  jest: 'jest',
  knip: 'knip',
  playwright: '@playwright/test',
  tsc: 'typescript',
} as const;

export type Tool = keyof typeof packageOfTool;

export function scriptOf(tool: Tool): string {
  const folder = path.join(projectRoot, 'node_modules', packageOfTool[tool]);
  const { bin } = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
  return path.join(folder, typeof bin === 'string' ? bin : bin[tool]);
}

/** Runs a package's command through Node itself, so that no shell has to quote the arguments. */
export function runTool(
  tool: Tool,
  args: string[],
  env: NodeJS.ProcessEnv = {},
  printsTo: 'stdout' | 'stderr' = 'stdout',
): void {
  const { status } = spawnSync(process.execPath, [scriptOf(tool), ...args], {
    cwd: projectRoot,
    stdio: ['inherit', process[printsTo], 'inherit'],
    env: { ...process.env, ...env },
  });
  if (status !== 0) throw new Failure(`${tool} failed.`);
}

export function buildApp(): void {
  runTool('electron-vite', ['build', '--logLevel', 'warn'], {}, 'stderr');
}
