import { spawnSync } from 'node:child_process';
import { readyElectron, sandboxSwitches } from '../setup/runtime';
import { buildApp, projectRoot } from '../setup/tools';

export function run(switches: string[]): void {
  const electron = readyElectron();
  buildApp();
  // Terminals inside Electron editors set this, and it would start our Electron as plain Node.
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const { status } = spawnSync(electron, [projectRoot, ...sandboxSwitches, ...switches], { stdio: 'inherit', env });
  process.exitCode = status ?? 1;
}
