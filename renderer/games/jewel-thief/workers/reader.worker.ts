import { expose } from 'comlink';
import { layoutOf } from '../map/layout';
import { readWorld } from '../reader/read-world';
import type { WorldFiles } from '../world/files';
import type { LaidOutWorld } from './jobs';

expose((files: WorldFiles): LaidOutWorld => {
  const read = readWorld(files);
  return { ...read, layout: layoutOf(read.world) };
});
