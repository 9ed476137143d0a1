import type { Written } from '../../../core/requests';
import { listed } from '../../../core/words';
import type { Line } from '../rules/lines';
import { endingIn, faultInName, folded, isInvisible, sameSave } from '../rules/saves/save-names';
import type { State } from '../rules/state';
import type { Save } from '../schema';
import type { Reply } from './reply';
import type { Run } from './run';
import { CHECKPOINT, type SaveStore } from './save-store';

interface Replacement extends Written {
  /** What the save that had the name is now called. */
  replacedAs: string | null;
}

/** Tells one moment of play from another, whatever order its fields were stored in. A load closes any open puzzle. */
export function momentOf({ state }: Save): string {
  return JSON.stringify({ ...state, puzzle: null }, (_, value) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))
      : value,
  );
}

/** Copies a save to a name that no other has. */
async function setAside(saves: SaveStore, name: string): Promise<Replacement> {
  const { value: old } = await saves.read(name);
  if (!old) return { problem: null, replacedAs: null };
  const taken = new Set((await saves.list()).map((listing) => folded(listing.name)));
  for (let number = 1; ; number++) {
    const replacedAs = endingIn(name, number === 1 ? ' (replaced)' : ` (replaced ${number})`);
    if (!taken.has(folded(replacedAs))) return { ...(await saves.write(replacedAs, old)), replacedAs };
  }
}

/** Writes a save, and leaves any that had its name loadable under another. */
export async function writeKeepingTheOld(saves: SaveStore, name: string, save: Save): Promise<Replacement> {
  const aside = await setAside(saves, name);
  return aside.problem ? aside : { ...aside, ...(await saves.write(name, save)) };
}

export function replacementText({ replacedAs }: Replacement): string {
  return replacedAs === null ? '' : ` It replaces an earlier save of that name, which is now “${replacedAs}”.`;
}

/** For a new save. One that is stored already can be loaded by any name that a file can have. */
export function faultInSaveName(name: string): string | null {
  if (sameSave(name, CHECKPOINT)) return 'The name “checkpoint” is kept for the automatic save. Choose another.';
  return faultInName(name) ?? (isInvisible(name) ? 'That name cannot be seen. Use a letter or a number in it.' : null);
}

export async function save(run: Run, saves: SaveStore, name: string, reply: Reply): Promise<Reply> {
  if (name === '') return reply.stop('Give the save a name, as in “save cellar”.');
  if (run.now.state.outcome !== 'playing') return reply.stop('This run is over, so there is nothing to save.');
  const fault = faultInSaveName(name);
  if (fault) return reply.stop(fault);
  const written = await writeKeepingTheOld(saves, name, run.saveOf(run.now.state));
  if (written.problem) return reply.stop(written.problem);
  const done = saves.lasts
    ? `Saved as “${name}”.`
    : `You can load “${name}” until this trial ends, but nothing is stored.`;
  return reply.say(done + replacementText(written), 'good');
}

export async function writeCheckpoint(run: Run, saves: SaveStore, state: State): Promise<Line> {
  const { problem } = await saves.write(CHECKPOINT, run.saveOf(state));
  if (problem) return { tone: 'danger', text: `Checkpoint: your health is restored, but ${problem}` };
  const kept = saves.lasts ? 'the game is saved' : 'you can come back here until this trial ends';
  return { tone: 'good', text: `Checkpoint: your health is restored, and ${kept}.` };
}

/** The save of that name, or null once the reply has been told why there is none. */
export async function findSave(saves: SaveStore, name: string, reply: Reply): Promise<Save | null> {
  const available = async (): Promise<string> => {
    const names = (await saves.list()).map((each) => `“${each.name}”`);
    return names.length > 0 ? `You can load ${listed(names, 'or')}.` : 'Nothing has been saved yet.';
  };
  const refused = (text: string, tone?: Line['tone']): null => {
    reply.stop(text, tone);
    return null;
  };
  if (name === '') {
    reply.request({ type: 'saves' });
    return refused(await available(), 'text');
  }
  const fault = faultInName(name);
  if (fault) return refused(fault);

  const { value, problem } = await saves.read(name);
  if (problem)
    return refused(`${problem} Your game is unchanged.${value ? ' Load it again to play that earlier copy.' : ''}`);
  const missing = sameSave(name, CHECKPOINT) ? 'You have reached no checkpoint' : `There is no save called “${name}”`;
  return value ?? refused(`${missing}. ${await available()}`);
}
