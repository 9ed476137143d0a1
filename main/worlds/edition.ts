import { createHash, randomUUID } from 'node:crypto';
import * as z from 'zod/mini';
import { jsonFormat } from '../../renderer/core/formats';
import { whole } from '../../renderer/core/schemas';
import type { Contents } from './folder';

const LAST_EDITION = 999_999_999;

/** The file in which an archive states which world it is, and which edition. */
export const MANIFEST = 'edition.json';

const stated = z.object({ identity: z.string().check(z.regex(/^[\da-f-]{36}$/)), number: whole(1, LAST_EDITION) });
export const manifestFormat = jsonFormat(stated);

export const editionSchema = z.extend(stated, { digest: z.string() });
export type Edition = z.infer<typeof editionSchema>;

/** The same only for the very same files. Folders under `shared` are named by it, so it never changes. */
export function digestOf(contents: Contents): string {
  const hash = createHash('sha256');
  for (const [name, bytes] of contents) hash.update(name).update(bytes);
  return hash.digest('hex').slice(0, 8);
}

/** A world gets its identity when it is first shared, and a higher number whenever it is shared with changes. */
export function editionAfter(last: Edition | null, contents: Contents): Edition {
  const digest = digestOf(contents);
  if (!last) return { identity: randomUUID(), number: 1, digest };
  return last.digest === digest ? last : { ...last, number: Math.min(LAST_EDITION, last.number + 1), digest };
}
