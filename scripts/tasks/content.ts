import path from 'node:path';
import { projectRoot, runTool } from '../setup/tools';

/** One proof can search for a minute, and far longer on a busy machine. */
const TIMEOUT_MS = 600_000;

export function run(jestArgs: string[]): void {
  // Last, because Jest takes every word that follows `--roots` for another root.
  runTool('jest', [`--testTimeout=${TIMEOUT_MS}`, ...jestArgs, '--roots', path.join(projectRoot, 'test', 'content')]);
}
