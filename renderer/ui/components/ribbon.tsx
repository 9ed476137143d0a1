import type { ReactElement } from 'react';

/** Pinned to the top of the mode that a newcomer should open. */
export function TryThisFirst(): ReactElement {
  return <small className="ribbon"> Try this first</small>;
}

/** Pinned to the top of the mode that a game began as. */
export function TheOriginal(): ReactElement {
  return <small className="ribbon quiet"> The original game</small>;
}
