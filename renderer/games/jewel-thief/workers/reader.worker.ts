import { expose } from 'comlink';
import { layoutOf } from '../map/layout';
import type { WorldFiles } from '../world/files';
import { readWorld } from '../world/read-world';
import type { LaidOutWorld } from './jobs';

expose((files: WorldFiles): LaidOutWorld => {
  const read = readWorld(files);
  return { ...read, layout: layoutOf(read.world) };
});
