export interface Level {
  value: number;
  most: number;
}

/** A number that cannot leave the range from 0 to its most. */
export class Gauge {
  readonly most: number;
  #value = 0;

  constructor({ value, most }: Level) {
    this.most = most;
    this.change(value);
  }

  get value(): number {
    return this.#value;
  }

  get missing(): number {
    return this.most - this.#value;
  }

  /** Returns how much it really moved. */
  change(by: number): number {
    const before = this.#value;
    this.#value = Math.min(this.most, Math.max(0, before + by));
    return Math.abs(this.#value - before);
  }

  snapshot(): Level {
    return { value: this.#value, most: this.most };
  }
}
