import { useEffect, useSyncExternalStore } from 'react';

/** A value that lives outside React, and that components can follow. */
export interface Observed<T> {
  readonly value: T;
  /** Returns the way to stop listening. */
  readonly subscribe: (listener: () => void) => () => void;
}

export class Observable<T> implements Observed<T> {
  readonly #listeners = new Set<() => void>();
  #value: T;

  constructor(value: T) {
    this.#value = value;
  }

  get value(): T {
    return this.#value;
  }

  set value(next: T) {
    if (next === this.#value) return;
    this.#value = next;
    for (const listener of this.#listeners) listener();
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };
}

export function useObserved<T>(observable: Observed<T>): T {
  return useSyncExternalStore(observable.subscribe, () => observable.value);
}

/** Gives it this value for as long as the component is shown. Null leaves it to another component. */
export function useHeldAt<T>(observable: Observable<T | null>, value: T | null): void {
  useEffect(() => {
    if (value === null) return undefined;
    observable.value = value;
    return () => {
      observable.value = null;
    };
  }, [observable, value]);
}
