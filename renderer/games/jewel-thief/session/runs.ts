import type { Resume, Save } from '../contract';
import type { World } from '../world/model';
import type { Reply } from './reply';
import { Run } from './run';
import { CHECKPOINT, type SaveStore } from './save-store';
import { findSave, replacementText, writeKeepingTheOld } from './saving';

const TURNS_WORTH_KEEPING = 5;

/** The run being played, and the ways of leaving it for another, none of which loses it. */
export class Runs {
  readonly #world: World;
  readonly #saves: SaveStore;
  readonly #startRoom: string;
  #current: Run;
  /** Those that a restart or a load has replaced, the latest last. Undo brings them back. */
  readonly #replaced: { run: Run; checkpoint: Save | null }[] = [];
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

  /** Returns the reason, and changes nothing, if the stored game does not fit the world. */
  resume(stored: Resume): string | null {
    const run = this.#newRun(stored.run);
    const misfit = run.resume(stored);
    if (!misfit) this.#current = run;
    return misfit;
  }

  async restart(reply: Reply): Promise<Reply> {
    if (!(await this.#replaceWith(this.#newRun(null), 'before the restart', reply))) return reply;
    return reply.say('A new game begins. If that was a slip, type “undo”.', 'aside').add(this.#current.opening);
  }

  /** Another run's save brings that run's own hints and undos with it, and charges this one nothing. */
  async load(name: string, reply: Reply): Promise<Reply> {
    const save = await findSave(this.#saves, name, reply);
    if (!save) return reply;
    const other = save.run === this.#current.id ? null : this.#newRun(save.run);
    const misfit = other
      ? other.resume({ ...save, state: { ...save.state, puzzle: null }, earlier: [] })
      : this.#current.load(save);
    if (misfit) return reply.stop(`“${name}” no longer fits this world: ${misfit}. Your game is unchanged.`);
    if (other && !(await this.#replaceWith(other, (await this.#isSaved()) ? null : 'before the load', reply)))
      return reply;
    return reply.say(`Loaded “${name}”.`, 'good').add(this.#current.surroundings);
  }

  async undo(reply: Reply): Promise<Reply> {
    if (!this.#current.undo()) {
      const earlier = this.#replaced.pop();
      if (!earlier) return reply.stop('There is nothing to undo.');
      this.#current = earlier.run;
      const problem = earlier.checkpoint && (await this.#saves.write(CHECKPOINT, earlier.checkpoint)).problem;
      if (problem) reply.say(problem, 'danger');
    }
    return reply.say('Undone.', 'aside').add(this.#current.surroundings);
  }

  #newRun(id: string | null): Run {
    return new Run(this.#world, this.#startRoom, id ?? this.#saves.newRunId());
  }

  async #isSaved(): Promise<boolean> {
    const { id, now } = this.#current;
    const listings = await this.#saves.list();
    return listings.some(
      ({ name, summary }) => name !== CHECKPOINT && summary?.run === id && summary.turns === now.state.turns,
    );
  }

  /** False when the player must first be told that no copy can be kept. */
  async #replaceWith(next: Run, copyName: string | null, reply: Reply): Promise<boolean> {
    const run = this.#current;
    const state = run.lastInPlay;
    if (copyName && state && run.now.state.turns >= TURNS_WORTH_KEEPING && this.#saves.lasts) {
      const written = await writeKeepingTheOld(this.#saves, copyName, run.saveOf(state));
      if (written.problem && this.#warnedOf !== run) {
        this.#warnedOf = run;
        reply.stop(`${written.problem} Your game is unchanged. Do that again to go on without a copy of it.`);
        return false;
      }
      if (!written.problem)
        reply.say(`The game that you are leaving is saved as “${copyName}”.${replacementText(written)}`, 'good');
    }
    this.#replaced.push({ run, checkpoint: (await this.#saves.read(CHECKPOINT)).value });
    this.#current = next;
    return true;
  }
}
