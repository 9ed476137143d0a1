import { pictureNamesOf } from '../reader/pictures';
import { readWorld } from '../reader/read-world';
import { begin } from '../rules/actions';
import { possibleMoments } from '../rules/guidance/prospects';
import { Interpreter } from '../session/interpreter';
import { savesInMemory } from '../session/save-store';
import type { WorldFiles } from '../world/files';
import type { World } from '../world/model';
import { pictureKey } from '../world/picture-names';
import { inReadingOrder, type Problem, Problems } from '../world/problems';
import { commandFor, type Move } from './commands';
import { exhaust } from './exhaust';
import { lint, provesUnwinnable } from './lint';
import { winningMoves } from './search';
import { trapsAround } from './traps';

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

const NO_GAME_WINS =
  'The world cannot be won: every way of playing it was tried. Look for a fight that is too hard, too few of something that is spent, or a seal that comes too soon.';

/** A win counts only once its commands, typed into a new game, have won it again. */
async function provenWalkthrough(world: World, moves: Move[]): Promise<string[] | null> {
  const interpreter = new Interpreter(world, savesInMemory());
  const commands = moves.map(commandFor);
  for (const command of commands) await interpreter.submit(command);
  return interpreter.run.now.state.outcome === 'won' ? commands : null;
}

function warnOfUnusedPictures(world: World, { pictures = [] }: WorldFiles, problems: Problems): void {
  const shown = new Set(pictureNamesOf(world).map(pictureKey));
  const message = `This picture fits no room or floor, so it is not shown. Name it after one, such as ${world.start}, or call it cover. An ending’s picture is called ending- and then its rank.`;
  for (const file of pictures)
    if (!shown.has(pictureKey(file.replace(/\.\w+$/, '')))) problems.warn({ file, line: 1 }, message);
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
  const start = begin(world);
  const possible = possibleMoments(start);
  lint(start, possible, problems);
  warnOfUnusedPictures(world, files, problems);
  const isOutOfReach = provesUnwinnable(start, possible, problems);
  const moves = isOutOfReach ? 'none' : (winningMoves(start) ?? exhaust(start));
  if (moves === 'none' && !isOutOfReach) problems.error(start.room.source, NO_GAME_WINS);
  const route = Array.isArray(moves) ? moves : null;
  const walkthrough = route && (await provenWalkthrough(world, route));
  const traps = isOutOfReach ? [] : trapsAround(start, route ?? []);
  return {
    ...counts,
    reachable: [...world.rooms.keys()].filter((id) => possible.has(`room:${id}`) || start.has(`room:${id}`)).length,
    verdict: moves === 'none' ? 'unwinnable' : walkthrough ? 'winnable' : 'undecided',
    walkthrough: walkthrough ?? [],
    problems: inReadingOrder([...fromReading, ...problems.all, ...traps]),
  };
}
