import { readWorld } from '../reader/read-world';
import { FILE_NAMES, type FileKind, type WorldFiles } from '../world/files';
import type { World } from '../world/model';
import type { JobFiles } from './schema';

export function worldFilesOf(texts: JobFiles): WorldFiles {
  const files = Object.entries(texts).map(([kind, text]) => [kind, { name: FILE_NAMES[kind as FileKind], text }]);
  return { files: Object.fromEntries(files), failures: [] };
}

/** A job is read like any other world. */
export function worldOf(texts: JobFiles): World {
  const { world, playable, problems } = readWorld(worldFilesOf(texts));
  if (!playable) throw new Error(`A job could not be read: ${problems[0]?.message}`);
  return world;
}
