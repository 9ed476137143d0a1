import type { Room, Stack } from '../world/model';
import type { GameEvent, Refusal } from './events';
import { type Foe, type Mark, type Note, Situation, type State } from './state';

/** One action being worked out. Its state is replaced and never changed, so earlier ones stay good for undo. */
export class Turn extends Situation {
  events: GameEvent[] = [];
  /** Whether the rest of a chain of commands should be dropped. */
  interrupted = false;
  /** Where an effect is taking the thief, once the rest of what is happening has happened. */
  carriedTo: string | null = null;

  tell(event: GameEvent): void {
    this.events.push(event);
  }

  refuse(refusal: Refusal): void {
    this.tell({ type: 'refused', refusal });
    this.interrupted = true;
  }

  change(fields: Partial<State>): void {
    this.state = { ...this.state, ...fields };
  }

  /** True the first time only. */
  mark(mark: Mark): boolean {
    if (this.has(mark)) return false;
    this.change({ marks: this.state.marks.add(mark) });
    return true;
  }

  unmark(mark: Mark): void {
    if (this.has(mark)) this.change({ marks: this.state.marks.delete(mark) });
  }

  setContents(container: string, stock: Stack[]): void {
    this.change({ contents: this.state.contents.set(container, stock) });
  }

  setItems(stock: Stack[], room = this.state.room): void {
    this.change({ itemsByRoom: this.state.itemsByRoom.set(room, stock) });
  }

  setFoes(room: Room, foes: Foe[]): void {
    this.change({ foes: this.state.foes.set(room.id, foes) });
  }

  note(note: Note): void {
    const { journal } = this.state;
    if (!journal.some(({ title, text }) => title === note.title && text === note.text))
      this.change({ journal: [...journal, note] });
  }
}
