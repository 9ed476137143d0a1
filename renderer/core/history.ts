interface Link<T> {
  readonly value: T;
  readonly next: Link<T> | null;
}

/** Unlimited undo and redo. It is immutable and linked, so a step costs the same however long the game has run. */
export class History<T> {
  readonly present: T;
  readonly #past: Link<T> | null;
  readonly #future: Link<T> | null;

  private constructor(present: T, past: Link<T> | null, future: Link<T> | null) {
    this.present = present;
    this.#past = past;
    this.#future = future;
  }

  /** From states in order, the last being the present. */
  static of<T>(first: T, ...later: T[]): History<T> {
    return later.reduce((history, state) => history.after(state), new History(first, null, null));
  }

  after(present: T): History<T> {
    return new History(present, { value: this.present, next: this.#past }, null);
  }

  undone(): History<T> | null {
    return this.#past && new History(this.#past.value, this.#past.next, { value: this.present, next: this.#future });
  }

  redone(): History<T> | null {
    return (
      this.#future && new History(this.#future.value, { value: this.present, next: this.#past }, this.#future.next)
    );
  }

  /** The latest state, which `redone` would lead to in the end. */
  get furthest(): T {
    let state = this.present;
    for (let link = this.#future; link; link = link.next) state = link.value;
    return state;
  }

  /** The present and then the states before it, newest first. */
  recent(limit = Infinity): T[] {
    const states = [this.present];
    for (let link = this.#past; link && states.length < limit; link = link.next) states.push(link.value);
    return states;
  }
}
