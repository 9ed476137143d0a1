import type { WorldFiles } from './files';
import { inReadingOrder, type Problem } from './problems';
import type { ReadWorld } from './read-world';

/**
 * An items.txt beside Room.txt may be the author's jottings, so its errors must not stop a world that plays without it.
 * Null if there is no such file, or the world does not.
 */
export function withoutBrokenNearMisses(
  found: WorldFiles,
  { problems }: ReadWorld,
  read: (files: WorldFiles) => ReadWorld,
): ReadWorld | null {
  if (found.files.rooms?.isNearMiss) return null;
  const nearMisses = Object.values(found.files).flatMap(({ name, isNearMiss }) => (isNearMiss ? [name] : []));
  const errors = problems.filter(({ file, severity }) => severity === 'error' && nearMisses.includes(file));
  if (errors.length === 0) return null;

  const broken = new Set(errors.map(({ file }) => file));
  const files = Object.fromEntries(Object.entries(found.files).filter(([, { name }]) => !broken.has(name)));
  const rest = read({ ...found, files });
  const warnings = errors.map(
    (error): Problem => ({
      ...error,
      severity: 'warning',
      message: `${error.message} Until then, this file is left out.`,
    }),
  );
  return rest.playable ? { ...rest, problems: inReadingOrder([...rest.problems, ...warnings]) } : null;
}
