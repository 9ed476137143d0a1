import { History } from '../../../core/history';
import { narrate } from '../narrator/narrate';
import { begin, perform } from '../rules/actions';
import { stuckOn } from '../rules/guidance/hints';
import type { Line } from '../rules/lines';
import { CLEAN_TALLY, mergedTally, type Tally, type Verdict, verdictOn } from '../rules/progress/score';
import { withoutDropped } from '../rules/saves/dropped';
import { originsOf, withEdits } from '../rules/saves/edits';
import { restored, snapshotOf } from '../rules/saves/snapshots';
import { Situation, type State } from '../rules/state';
import type { Resume, Save, Snapshot } from '../schema';
import type { World } from '../world/model';
import { quoted } from '../world/problems';
import { get } from '../world/queries';
import { Outlook } from './outlook';

const UNDOS_KEPT_ON_DISK = 30;

/** One attempt at a world: its states so far, and the tally that going back does not clear. */
export class Run {
  readonly id: string;
  readonly world: World;
  readonly opening: Line[];
  readonly outlook: Outlook;
  #history: History<State>;
  #tally: Tally = CLEAN_TALLY;
  /** What led to each state. These are not stored, so a resumed run's earlier states have none. */
  readonly #commands = new WeakMap<State, string>();

  constructor(world: World, startRoom: string, id: string) {
    const { events, state } = begin(world, startRoom);
    this.id = id;
    this.world = world;
    this.opening = narrate(world, events);
    this.#history = History.of(state);
    this.outlook = new Outlook(world, state);
  }

  get now(): Situation {
    return new Situation(this.world, this.#history.present);
  }

  get verdict(): Verdict {
    return verdictOn(this.now, this.#tally);
  }

  /** The hints that have been paid for. */
  get hintsTaken(): Tally['hints'] {
    return this.#tally.hints;
  }

  /** The present, or the last moment before the run was won or lost. */
  get lastInPlay(): State | undefined {
    return this.#history.recent().find(({ outcome }) => outcome === 'playing');
  }

  /** The states that undo can reach, oldest first, and then the present. */
  get states(): State[] {
    return this.#history.recent().toReversed();
  }

  get surroundings(): Line[] {
    return narrate(this.world, perform(this.world, this.#history.present, { type: 'look' }).events);
  }

  /** Large worlds keep fewer steps of undo on disk, so that storing stays quick. */
  get resumePoint(): Save & Pick<Resume, 'earlier'> {
    const depth = Math.min(UNDOS_KEPT_ON_DISK, Math.ceil(3000 / this.world.rooms.size));
    const states = this.#history.recent(depth + 1);
    return {
      ...this.saveOf(this.#history.present),
      origins: originsOf(this.world, states),
      earlier: states.slice(1).map(snapshotOf),
    };
  }

  advanceTo(state: State, command?: string): void {
    if (state === this.#history.present) return;
    this.#history = this.#history.after(state);
    if (command) this.#commands.set(state, command);
  }

  /** Names what was taken back. Null if there is nothing. */
  undo(): string | null {
    const [undone, before] = [this.#history.present, this.#history.undone()];
    if (!before) return null;
    this.#history = before;
    this.#tally = { ...this.#tally, undos: this.#tally.undos + 1 };
    const command = this.#commands.get(undone);
    if (command) return quoted(command);
    return undone.room === before.present.room
      ? 'your last move'
      : `the move to ${get(this.world.rooms, undone.room).name}`;
  }

  /** The hints for what the thief is stuck on, one more than last time. */
  takeHint(): string[] {
    const { id = '', hints = [] } = stuckOn(this.now) ?? {};
    if (hints.length === 0) return [];
    const seen = Math.min(hints.length, 1 + (new Map(this.#tally.hints).get(id) ?? 0));
    this.#tally = mergedTally(this.#tally, { hints: [[id, seen]], undos: 0 });
    return hints.slice(0, seen);
  }

  saveOf(state: State): Save {
    return {
      roomName: get(this.world.rooms, state.room).name,
      state: snapshotOf(state),
      tally: this.#tally,
      run: this.id,
      itemNames: new Situation(this.world, state).carried.map(({ item }) => [item, get(this.world.items, item).name]),
      origins: originsOf(this.world, [state]),
    };
  }

  /** For a save of this same run. */
  load(save: Save, name: string): void {
    this.advanceTo(this.#fitted({ ...save.state, puzzle: null }, save).state, `load ${name}`);
    this.#tally = mergedTally(this.#tally, save.tally);
  }

  /** Becomes a stored run, with that run's own tally and earlier states. Says what had to change for it to fit the world. */
  resume(stored: Save & Pick<Resume, 'earlier'>): string[] {
    const { state, changes } = this.#fitted(stored.state, stored);
    const past = stored.earlier.map((snapshot) => this.#fitted(snapshot, stored).state);
    const [first = state, ...later] = [...past.reverse(), state];
    this.#history = History.of(first, ...later);
    this.#tally = stored.tally;
    return changes;
  }

  #fitted(old: Snapshot, save: Save): { state: State; changes: string[] } {
    const { snapshot, changes } = withoutDropped(this.world, withEdits(this.world, old, save.origins), save);
    return { state: restored(this.world, snapshot), changes };
  }
}
