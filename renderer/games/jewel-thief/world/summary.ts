import type { WorldFiles } from './files';
import { type Likeness, likenessOf } from './likeness';
import { readWorld } from './read-world';

/** What the main process needs to know of a world, to list it and to know it again. */
export interface Summary {
  title: string | null;
  author: string | null;
  likeness: Likeness;
  /** Null for a world that can be played. */
  firstError: string | null;
}

export function summaryOf(files: WorldFiles): Summary {
  const { world, problems } = readWorld(files);
  const error = problems.find(({ severity }) => severity === 'error');
  const firstError = error ? `In ${error.file}, line ${error.line}: ${error.message.replace(/\.$/, '')}` : null;
  return { title: world.title, author: world.author, likeness: likenessOf(world), firstError };
}
