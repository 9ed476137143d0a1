import { History } from './history';
import { type Mode, type ModeTypes, moveCalled } from './mode';
import type { Session } from './session';

export type Rewind = { type: 'undo' | 'redo' | 'restart' };
export type TurnEvent<Event> = { type: 'moved'; events: Event[] } | { type: 'rewound' | 'ended' };
export type TurnState<T extends ModeTypes> = T['state'] & { canUndo: boolean; canRedo: boolean };

const isRewind = (intent: { type: string }): intent is Rewind => ['undo', 'redo', 'restart'].includes(intent.type);

/** One game of any turn-based mode. People, bots and monsters send their moves alike. */
export class TurnSession<T extends ModeTypes>
  implements Session<TurnState<T>, T['move'] | Rewind, TurnEvent<T['event']>, T['snapshot']>
{
  readonly #mode: Mode<T>;
  #history: History<T['state']>;

  constructor(mode: Mode<T>, snapshot: T['snapshot']) {
    this.#mode = mode;
    this.#history = mode.restore(snapshot);
  }

  get state(): TurnState<T> {
    const history = this.#history;
    return { ...history.present, canUndo: history.undone() !== null, canRedo: history.redone() !== null };
  }

  get snapshot(): T['snapshot'] | null {
    return this.#hasEnded ? null : this.#mode.snapshotOf(this.#history);
  }

  send(intent: T['move'] | Rewind): TurnEvent<T['event']>[] {
    const event = isRewind(intent) ? this.#rewind(intent) : this.#play(intent);
    if (!event) return [];
    return this.#hasEnded ? [event, { type: 'ended' }] : [event];
  }

  /** Where moves can be taken back, only a win is the end. */
  get #hasEnded(): boolean {
    const [mode, history] = [this.#mode, this.#history];
    if (mode.turnOf(history.present) !== null) return false;
    const before = history.undone();
    const lastMover = before && mode.turnOf(before.present);
    return !lastMover || mode.outcomeFor(history.present, lastMover) === 'won';
  }

  #play(move: T['move']): TurnEvent<T['event']> | null {
    const [mode, { present }] = [this.#mode, this.#history];
    if (!moveCalled(mode, present, mode.moveText(move, present))) return null;
    const { state, events } = mode.play(present, move);
    this.#history = mode.allowsUndo?.(state) ? this.#history.after(state) : History.of(state);
    return { type: 'moved', events };
  }

  #rewind({ type }: Rewind): TurnEvent<never> | null {
    const step = (from: History<T['state']>): History<T['state']> | null =>
      type === 'redo' ? from.redone() : from.undone();
    const before = this.#history;
    for (let next = step(before); next; next = step(next)) {
      this.#history = next;
      if (type !== 'restart' && !this.#mode.automaticMove?.(next.present)) break;
    }
    return this.#history === before ? null : { type: 'rewound' };
  }
}
