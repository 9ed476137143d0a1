import { chartFloors } from '../map/chart';
import type { ChartFloor } from '../map/chart-schema';
import { readWorld } from '../reader/read-world';
import { blankState, Situation } from '../rules/state';
import type { WorldFiles } from '../world/files';
import type { Problem } from '../world/problems';

/** All that the workshop shows of a world before it has been checked. */
export interface Survey {
  title: string | null;
  start: string;
  playable: boolean;
  problems: Problem[];
  counts: Record<'room' | 'item' | 'puzzle' | 'character', number>;
  floors: ChartFloor[];
}

export function surveyOf(files: WorldFiles): Survey {
  const { world, playable, problems } = readWorld(files);
  const { title, start, rooms, items, puzzles, characters } = world;
  return {
    title,
    start,
    playable,
    problems,
    counts: { room: rooms.size, item: items.size, puzzle: puzzles.size, character: characters.size },
    floors: chartFloors(new Situation(world, blankState(world, start)), 'author'),
  };
}
