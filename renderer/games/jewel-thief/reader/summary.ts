import { isInvisible } from '../rules/saves/save-names';
import type { WorldFiles } from '../world/files';
import { pictureNamesOf } from './pictures';
import { readWorld } from './read-world';

const LONGEST_SHOWN = 200;

/** What the main process needs to know of a world, to list it and to pack it. */
export interface Summary {
  title: string | null;
  author: string | null;
  /** Shown so that a player can tell two worlds of one title apart. */
  outline: { rooms: number; start: string } | null;
  filesRead: string[];
  pictureNames: string[];
  /** Null for a world that can be played. */
  firstError: string | null;
}

const shown = (text: string | null | undefined): string | null =>
  text && !isInvisible(text) ? text.slice(0, LONGEST_SHOWN) : null;

export function summaryOf(files: WorldFiles): Summary {
  const { world, problems, filesRead } = readWorld(files);
  const error = problems.find(({ severity }) => severity === 'error');
  const start = shown(world.rooms.get(world.start)?.name);
  return {
    title: shown(world.title),
    author: shown(world.author),
    outline: start === null ? null : { rooms: world.rooms.size, start },
    filesRead,
    pictureNames: pictureNamesOf(world),
    firstError: error ? `In ${error.file}, line ${error.line}: ${error.message.replace(/\.$/, '')}` : null,
  };
}
