import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** What a sample of a stored file holds. */
export function sampleData(name, version) {
  return JSON.parse(readFileSync(path.join('test', 'fixtures', 'stored', `v${version}`, name), 'utf8')).data;
}

export function plant(folder, files) {
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    const isJson = typeof contents !== 'string' && !ArrayBuffer.isView(contents);
    writeFileSync(path.join(folder, name), isJson ? JSON.stringify(contents) : contents);
  }
  return folder;
}

/** Every file's text, by its path with forward slashes. */
export function contentsOf(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(
    files.map((name) => [name.replaceAll('\\', '/'), readFileSync(path.join(folder, name), 'utf8')]),
  );
}
