import { readFileSync } from 'node:fs';
import path from 'node:path';
import { projectRoot } from '../setup/tools';

/** A file as a released version stored it. */
export function releasedSample(name: string, version = 1): string {
  return readFileSync(path.join(projectRoot, 'test', 'fixtures', 'stored', `v${version}`, name), 'utf8');
}
