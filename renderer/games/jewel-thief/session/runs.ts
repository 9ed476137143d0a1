import { changesText } from '../rules/saves/dropped';
import type { Resume, Save } from '../schema';
import type { World } from '../world/model';
import { quoted } from '../world/problems';
import type { Reply } from './reply';
import { Run } from './run';
import { CHECKPOINT, type SaveStore } from './save-store';
import { findSave, momentOf, replacementText, writeKeepingTheOld } from './saving';

const TURNS_WORTH_KEEPING = 5;
/** Version 1 stored no run. Its game in progress and its checkpoint are surely the same one. */
const UNRECORDED = 'unrecorded';

/** The run being played, and the ways of leaving it for another, none of which loses it. */
export class Runs {
  readonly #world: World;
  readonly #saves: SaveStore;
  readonly #startRoom: string;
  #current: Run;
  /** Those that a restart or a load has replaced, the latest last. Undo brings them back. */
  readonly #replaced: { run: Run; checkpoint: Save | null; by: string }[] = [];
  /** A run of which no copy could be stored, once the player has been told so. */
  #warnedOf: Run | null = null;

  constructor(world: World, saves: SaveStore, startRoom: string) {
    this.#world = world;
    this.#saves = saves;
    this.#startRoom = startRoom;
    this.#current = this.#newRun(null);
  }

  get current(): Run {
    return this.#current;
  }

  /** Says what had to change for the stored game to fit the world. */
  resume(stored: Resume): string[] {
    this.#current = this.#newRun(stored.run ?? UNRECORDED);
    return this.#current.resume(stored);
  }

  async restart(reply: Reply): Promise<Reply> {
    if (!(await this.#keep(this.#worthKeeping, 'before the restart', reply))) return reply;
    await this.#replaceWith(this.#newRun(null), 'restart');
    return reply.say('A new game begins. If that was a slip, type “undo”.', 'aside').add(this.#current.opening);
  }

  /** Another run's save brings that run's own hints and undos with it, and charges this one nothing. */
  async load(name: string, reply: Reply): Promise<Reply> {
    const save = await findSave(this.#saves, name, reply);
    if (!save) return reply;
    const loaded = this.#newRun(save.run ?? (name === CHECKPOINT ? UNRECORDED : null));
    const changes = loaded.resume({ ...save, state: { ...save.state, puzzle: null }, earlier: [] });

    // Even this run's own save leaves turns behind that only undo could reach, and a restart would end that.
    const left = this.#worthKeeping;
    const isSafe = !left || momentOf(left) === momentOf(save) || (await this.#isSaved(left));
    if (!isSafe && !(await this.#keep(left, 'before the load', reply))) return reply;
    if (loaded.id === this.#current.id) this.#current.load(save, name);
    else await this.#replaceWith(loaded, `load ${name}`);
    this.#warnedOf = null;
    reply.say(`Loaded “${name}”.`, 'good');
    if (changes.length > 0) reply.say(changesText(changes), 'aside');
    return reply.add(this.#current.surroundings);
  }

  async undo(reply: Reply): Promise<Reply> {
    let undone = this.#current.undo();
    if (undone === null) {
      const earlier = this.#replaced.pop();
      if (!earlier) return reply.stop('There is nothing to undo.');
      this.#current = earlier.run;
      undone = quoted(earlier.by);
      const problem = earlier.checkpoint && (await this.#saves.write(CHECKPOINT, earlier.checkpoint)).problem;
      if (problem) reply.say(problem, 'danger');
    }
    return reply.say(`Undone: ${undone}.`, 'aside').add(this.#current.surroundings);
  }

  #newRun(id: string | null): Run {
    return new Run(this.#world, this.#startRoom, id ?? this.#saves.newRunId());
  }

  /** The run's last moment in play, if it has gone far enough to be missed. */
  get #worthKeeping(): Save | null {
    const run = this.#current;
    const state = run.lastInPlay;
    return state && run.now.state.turns >= TURNS_WORTH_KEEPING && this.#saves.lasts ? run.saveOf(state) : null;
  }

  /** The checkpoint does not count, since the next one replaces it. */
  async #isSaved(moment: Save): Promise<boolean> {
    for (const { name, summary } of await this.#saves.list()) {
      if (name === CHECKPOINT || summary?.turns !== moment.state.turns) continue;
      const { value } = await this.#saves.read(name);
      if (value && momentOf(value) === momentOf(moment)) return true;
    }
    return false;
  }

  /** False when the player must first be told that no copy can be kept. */
  async #keep(copy: Save | null, name: string, reply: Reply): Promise<boolean> {
    if (!copy) return true;
    const written = await writeKeepingTheOld(this.#saves, name, copy);
    if (written.problem && this.#warnedOf !== this.#current) {
      this.#warnedOf = this.#current;
      reply.stop(`${written.problem} Your game is unchanged. Do that again to go on without a copy of it.`);
      return false;
    }
    if (!written.problem)
      reply.say(`The game that you are leaving is saved as “${name}”.${replacementText(written)}`, 'good');
    return true;
  }

  async #replaceWith(next: Run, by: string): Promise<void> {
    this.#replaced.push({ run: this.#current, checkpoint: (await this.#saves.read(CHECKPOINT)).value, by });
    this.#current = next;
  }
}
