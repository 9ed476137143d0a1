import type { Written } from '../../core/requests';
import type { Trophy } from '../../core/trophies';
import { Host, type Hosting } from '../../platform/host';
import { pagePlayer } from '../../platform/players';
import { Stored } from '../../platform/stored';
import { ask } from './bridge';
import { storedProgress } from './documents';
import type { WorldEntry } from './requests';
import { afterWin, leftOffIn } from './rules/progress/progress';
import { reviewOf } from './rules/progress/review';
import { trophiesForTrial, trophiesForTurn } from './rules/progress/trophies';
import type { Resume } from './schema';
import { HeistSession } from './session/heist';
import { type SaveStore, savesInMemory } from './session/save-store';
import { soundOf } from './sounds';
import { readPlayable } from './workers/reading';
import type { World } from './world/model';

/** A world that is ready to be shown. */
export interface OpenWorld {
  entry: WorldEntry;
  host: Host<HeistSession>;
  saves: SaveStore;
  /** An author's trial stores no game, and may play a list of commands by itself. */
  trial: { script: string[]; session: HeistSession } | null;
}

export const titleOf = (entry: WorldEntry, world: World): string => world.title ?? entry.name;

function savesOnDisk(world: string): SaveStore {
  return {
    lasts: true,
    write: (name, save) => ask('writeSave', pagePlayer(), world, name, save),
    read: (name) => ask('readSave', pagePlayer(), world, name),
    delete: (name) => ask('deleteSave', pagePlayer(), world, name),
    list: () => ask('listSaves', pagePlayer(), world),
    newRunId: () => crypto.randomUUID(),
  };
}

/** Each is read once, so that a world can be left and opened again while its last write is still on its way. */
const gamesInProgress = new Map<string, Stored<Resume | null>>();

async function gameInProgress(world: string): Promise<Stored<Resume | null>> {
  const stored =
    gamesInProgress.get(world) ??
    new Stored<Resume | null>(null, {
      read: () => ask('readResume', pagePlayer(), world),
      write: async (resume) => (resume ? ask('writeResume', pagePlayer(), world, resume) : { problem: null }),
    });
  gamesInProgress.set(world, stored);
  if (!stored.value) await stored.load();
  return stored;
}

/** Both games in progress are then read afresh. */
export async function moveSaves(from: string, to: string, names: string[], withGame: boolean): Promise<Written> {
  const written = await ask('moveSaves', pagePlayer(), from, to, names, withGame);
  if (!withGame) return written;
  for (const world of [from, to]) gamesInProgress.delete(world);
  if (storedProgress.value.leftOff?.world === from) await storedProgress.change({ leftOff: null });
  return written;
}

/** Takes the world up where it was left. Null if its files have errors. */
export async function openWorld(entry: WorldEntry): Promise<OpenWorld | null> {
  const [files, slot] = await Promise.all([ask('readWorld', pagePlayer(), entry.id), gameInProgress(entry.id)]);
  const read = await readPlayable(files);
  if (!read) return null;
  const { world, problems } = read;

  const saves = savesOnDisk(entry.id);
  const note = problems.length > 0 ? 'This world’s files have warnings, which its workshop lists.' : undefined;
  const mode: Hosting<HeistSession> = {
    slot,
    restore: (stored) => new HeistSession(world, saves, { stored, note }),
    async record({ type }, { now, verdict: { rank, score } }) {
      const { room, state } = now;
      const progress = storedProgress.value;
      if (type === 'won')
        await storedProgress.set(
          afterWin(progress, { world: entry.id, title: titleOf(entry, world), rank, score }, reviewOf(now)),
        );
      if (type !== 'replied' || state.outcome === 'won') return;
      await storedProgress.set(leftOffIn(progress, entry.id, { roomName: room.name, dead: state.outcome === 'dead' }));
    },
    trophiesFor: (event) => (event.type === 'replied' ? trophiesForTurn(entry.id, event.events) : []),
    soundOf,
  };
  return {
    entry,
    saves,
    trial: null,
    host: Host.resume(mode) ?? new Host(mode, new HeistSession(world, saves, { note })),
  };
}

function trialOf(
  entry: WorldEntry,
  session: HeistSession,
  saves: SaveStore,
  script: string[],
  trophies: Trophy[] = [],
): OpenWorld {
  const mode: Hosting<HeistSession> = {
    slot: { value: null, set: async () => {} },
    restore: () => session,
    trophiesFor: ({ type }) => (type === 'won' ? trophies : []),
    soundOf,
  };
  return { entry, saves, trial: { script, session }, host: new Host(mode, session) };
}

export function openTrial(entry: WorldEntry, world: World, startRoom: string, script: string[] = []): OpenWorld {
  const saves = savesInMemory();
  return trialOf(
    entry,
    new HeistSession(world, saves, { startRoom }),
    saves,
    script,
    trophiesForTrial(world, startRoom, script),
  );
}

/** A trial as it stands, in its world as that has since been edited. */
export function carriedOn({ entry, saves, trial }: OpenWorld, world: World): OpenWorld {
  return trialOf(entry, new HeistSession(world, saves, { stored: trial?.session.snapshot }), saves, []);
}
