import { createHash, randomBytes } from 'node:crypto';
import path from 'node:path';

/** A shipped world's name, or a hash. Either is safe as a folder's name. */
export const WORLD_ID = /^[a-z\d-]{1,40}$/;

export const newWorldId = (): string => randomBytes(8).toString('hex');

/** The name under which a folder's saves are kept. Windows' paths ignore case, so this does there. */
export function worldIdOf(folder: string, paths: path.PlatformPath = path): string {
  const resolved = paths.resolve(folder);
  return createHash('sha256')
    .update(paths.sep === '\\' ? resolved.toLowerCase() : resolved)
    .digest('hex')
    .slice(0, 16);
}
