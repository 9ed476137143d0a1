import type { WorldEntry, Written } from '../../../../main/bridge';
import { ask } from '../../../platform/bridge';
import { warn } from '../../../platform/toasts';
import type { Line } from '../rules/turn';
import { Interpreter } from '../session/interpreter';
import { savesInMemory } from '../session/save-store';
import type { World } from '../world/model';
import { readWorld } from '../world/read-world';

/** A game ready to be shown. */
export interface Sitting {
  key: string;
  entry: WorldEntry;
  session: Interpreter;
  opening: Line[];
  /** Stores the game in progress. */
  keep(): Promise<Written>;
  /** An author's trial stores nothing, and may play a list of commands by itself. */
  trial: { script: string[] } | null;
}

export const titleOf = (entry: WorldEntry, world: World): string => world.title ?? entry.name;

export function trialOf(entry: WorldEntry, world: World, room: string, script: string[] = []): Sitting {
  const session = new Interpreter(world, savesInMemory(), room);
  return {
    key: crypto.randomUUID(),
    entry,
    session,
    opening: session.run.opening,
    keep: async () => ({ problem: null }),
    trial: { script },
  };
}

/** Takes the world up where it was left. Null if its files have errors. */
export async function sitDown(entry: WorldEntry): Promise<Sitting | null> {
  const [files, { value: stored, problem }] = await Promise.all([
    ask('readWorld', entry.id),
    ask('readResume', entry.id),
  ]);
  if (problem) warn(problem);
  const { world, playable, problems } = readWorld(files);
  if (!playable) return null;

  const session = new Interpreter(world, {
    write: (name, save) => ask('writeSave', entry.id, name, save),
    read: (name) => ask('readSave', entry.id, name),
    list: () => ask('listSaves', entry.id),
  });
  const aside = (text: string): Line => ({ tone: 'aside', text });
  const notes = problems.length > 0 ? [aside('This world’s files have warnings, which its workshop lists.')] : [];
  const writeResume = (): Promise<Written> => ask('writeResume', entry.id, session.run.resumePoint);
  const sitting = (opening: Line[], keep = writeResume): Sitting => ({
    key: crypto.randomUUID(),
    entry,
    session,
    opening: [...notes, ...opening],
    keep,
    trial: null,
  });
  if (!stored || stored.state.outcome === 'won') return sitting(session.run.opening);

  const misfit = session.run.resume(stored);
  if (!misfit) return sitting([aside('You pick up where you left off.'), ...session.run.surroundings]);
  // The new game is about to replace it, and the author may yet change the world back.
  const name = `before the edit, turn ${stored.state.turns}`;
  const rescue = (): Promise<Written> => ask('writeSave', entry.id, name, stored);
  let rescued = await rescue();
  if (rescued.problem) warn(rescued.problem);
  const keepOnceRescued = async (): Promise<Written> => {
    if (rescued.problem) rescued = await rescue();
    return rescued.problem ? rescued : writeResume();
  };
  const where = rescued.problem
    ? `It will be kept as the save “${name}” once that can be stored.`
    : `It is kept as the save “${name}”.`;
  return sitting(
    [aside(`Your last game no longer fits this world: ${misfit}. ${where} This is a new one.`), ...session.run.opening],
    keepOnceRescued,
  );
}
