import type { ReactNode } from 'react';

/** A sentence whose keys, written in square brackets, are drawn as keys. */
export function Keyed({ text }: { text: string }): ReactNode {
  // biome-ignore lint/suspicious/noArrayIndexKey: a sentence can name a key twice.
  return text.split(/\[(.+?)\]/).map((part, place) => (place % 2 === 1 ? <kbd key={place}>{part}</kbd> : part));
}
