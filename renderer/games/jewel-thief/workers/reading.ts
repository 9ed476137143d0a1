import { runJob } from '../../../platform/jobs';
import { adoptLayout } from '../map/layout';
import { type ReadWorld, readWorld } from '../reader/read-world';
import type { WorldFiles } from '../world/files';
import { linesOf } from '../world/problems';
import { readerJob } from './jobs';

const SMALL = { characters: 120_000, lines: 1000 };

/** Whether a world is read in less time than a worker takes to start. */
export function isSmall({ files }: WorldFiles): boolean {
  const texts = Object.values(files).map(({ text }) => text);
  const characters = texts.reduce((sum, { length }) => sum + length, 0);
  return characters <= SMALL.characters && texts.flatMap(linesOf).length <= SMALL.lines;
}

/** Reads a world to be played, and never holds up the page. Null if it has errors, or if a failure has been reported. */
export async function readPlayable(files: WorldFiles): Promise<ReadWorld | null> {
  if (isSmall(files)) {
    const read = readWorld(files);
    return read.playable ? read : null;
  }
  const result = await runJob(readerJob, files);
  if (result === 'failed' || !result.output.playable) return null;
  adoptLayout(result.output.world, result.output.layout);
  // Taking delivery of a large world is work enough for one task.
  await new Promise((resolve) => setTimeout(resolve));
  return result.output;
}
