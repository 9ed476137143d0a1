import type { Written } from '../../renderer/core/requests';
import { freeName, type Save, saveIn } from '../../renderer/games/jewel-thief/contract';
import type { WorldSaves } from './saves';
import { SHELF_TEXT } from './text';

/** Each is written in its new place before it leaves the old, so a kill can leave two of one but never none. */
export async function moveSaves(
  from: WorldSaves,
  to: WorldSaves,
  names: string[],
  withGame: boolean,
): Promise<Written> {
  const taken = (await to.list()).map(({ name }) => name);
  const add = (name: string, save: Save): Promise<Written> => {
    const free = freeName(name, taken);
    taken.push(free);
    return to.write(free, save);
  };

  const moveSave = async (name: string): Promise<Written> => {
    const { value, problem } = await from.read(name);
    const written = value ? await add(name, value) : { problem };
    return !value || written.problem ? written : from.delete(name);
  };
  const moveGame = async (): Promise<Written> => {
    const { value, problem } = await from.readResume();
    if (!value) return { problem };
    const there = await to.readResume();
    const isFree = there.value ? there.value.state.outcome === 'won' : !there.problem;
    const written = await (isFree ? to.writeResume(value) : add('moved game', saveIn(value)));
    return written.problem ? written : from.deleteResume();
  };

  const results = withGame ? [await moveGame()] : [];
  for (const name of names) results.push(await moveSave(name));
  const problem = results.find((result) => result.problem)?.problem;
  return { problem: problem ? SHELF_TEXT.notAllMoved(problem) : null };
}
