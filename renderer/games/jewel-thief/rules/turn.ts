import type { Room, Stack } from '../world/model';
import type { Line, Tone } from './lines';
import { type Foe, type Mark, type Note, Situation, type State } from './state';

/** One action being worked out. Its state is replaced and never changed, so earlier ones stay good for undo. */
export class Turn extends Situation {
  readonly lines: Line[] = [];
  /** Whether the rest of a chain of commands should be dropped. */
  interrupted = false;
  reachedCheckpoint = false;

  say(text: string, tone: Tone = 'text'): void {
    if (text) this.lines.push({ tone, text });
  }

  refuse(text: string): void {
    this.say(text, 'refusal');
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

  setItems(stock: Stack[]): void {
    this.change({ itemsByRoom: this.state.itemsByRoom.set(this.state.room, stock) });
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
