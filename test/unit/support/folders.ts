import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

const made = [];

afterAll(() => {
  for (const folder of made) rmSync(folder, { recursive: true, force: true });
});

export function scratchFolder() {
  made.push(mkdtempSync(path.join(tmpdir(), 'dragon arcadé ')));
  return made.at(-1);
}
