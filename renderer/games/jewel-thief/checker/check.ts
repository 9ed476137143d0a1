import { Interpreter } from '../session/interpreter';
import { savesInMemory } from '../session/save-store';
import type { WorldFiles } from '../world/files';
import type { World } from '../world/model';
import { inReadingOrder, type Problem, Problems } from '../world/problems';
import { readWorld } from '../world/read-world';
import { lint, provesUnwinnable } from './lint';
import { possibleMoments } from './reach';
import { searchForWin } from './search';

export interface Report {
  rooms: number;
  items: number;
  puzzles: number;
  characters: number;
  reachable: number;
  verdict: 'winnable' | 'unwinnable' | 'undecided' | 'unreadable';
  walkthrough: string[];
  problems: Problem[];
}

/** A win counts only once its commands, typed into a new game, have won it again. */
async function provenWalkthrough(world: World): Promise<string[] | null> {
  const interpreter = new Interpreter(world, savesInMemory());
  const commands = searchForWin(interpreter.run.now);
  for (const command of commands ?? []) await interpreter.submit(command);
  return interpreter.run.now.state.outcome === 'won' ? commands : null;
}

export async function checkWorld(files: WorldFiles): Promise<Report> {
  const { world, playable, problems: fromReading } = readWorld(files);
  const counts = {
    rooms: world.rooms.size,
    items: world.items.size,
    puzzles: world.puzzles.size,
    characters: world.characters.size,
  };
  if (!playable) return { ...counts, reachable: 0, verdict: 'unreadable', walkthrough: [], problems: fromReading };

  const problems = new Problems();
  const possible = possibleMoments(world);
  lint(world, possible, problems);
  const isLost = provesUnwinnable(world, possible, problems);
  const walkthrough = isLost ? null : await provenWalkthrough(world);
  return {
    ...counts,
    reachable: [...world.rooms.keys()].filter((id) => possible.has(`room:${id}`)).length,
    verdict: isLost ? 'unwinnable' : walkthrough ? 'winnable' : 'undecided',
    walkthrough: walkthrough ?? [],
    problems: inReadingOrder([...fromReading, ...problems.all]),
  };
}
