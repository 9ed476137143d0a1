import { listed } from '../../../core/words';
import type { State } from '../rules/state';
import type { Line } from '../rules/turn';
import type { Reply } from './reply';
import type { Run } from './run';
import { faultInName, sameSave } from './save-names';
import { CHECKPOINT, type SaveStore } from './save-store';

export async function save(run: Run, saves: SaveStore, name: string, reply: Reply): Promise<Reply> {
  if (name === '') return reply.stop('Give the save a name, as in “save cellar”.');
  if (run.now.state.outcome !== 'playing') return reply.stop('This run is over, so there is nothing to save.');
  const fault = sameSave(name, CHECKPOINT)
    ? 'The name “checkpoint” is kept for the automatic save. Choose another.'
    : faultInName(name);
  const problem = fault ?? (await saves.write(name, run.saveOf(run.now.state))).problem;
  return problem ? reply.stop(problem) : reply.say(`Saved as “${name}”.`, 'good');
}

export async function writeCheckpoint(run: Run, saves: SaveStore, state: State): Promise<Line> {
  const { problem } = await saves.write(CHECKPOINT, run.saveOf(state));
  return problem
    ? { tone: 'danger', text: `Checkpoint: your health is restored, but ${problem}` }
    : { tone: 'good', text: 'Checkpoint: your health is restored, and the game is saved.' };
}

export async function load(run: Run, saves: SaveStore, name: string, reply: Reply): Promise<Reply> {
  const available = async (): Promise<string> => {
    const names = (await saves.list()).map((each) => `“${each.name}”`);
    return names.length > 0 ? `You can load ${listed(names, 'or')}.` : 'Nothing has been saved yet.';
  };
  if (name === '') return reply.request({ type: 'saves' }).stop(await available(), 'text');
  const fault = faultInName(name);
  if (fault) return reply.stop(fault);

  const { value, problem } = await saves.read(name);
  if (problem)
    return reply.stop(`${problem} Your game is unchanged.${value ? ' Load it again to play that earlier copy.' : ''}`);
  if (!value)
    return reply.stop(
      `${sameSave(name, CHECKPOINT) ? 'You have reached no checkpoint' : `There is no save called “${name}”`}. ${await available()}`,
    );
  const misfit = run.load(value);
  if (misfit) return reply.stop(`“${name}” no longer fits this world: ${misfit}. Your game is unchanged.`);
  return reply.say(`Loaded “${name}”.`, 'good').add(run.surroundings);
}
