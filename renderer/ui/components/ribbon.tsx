import type { ReactElement } from 'react';

/** Pinned to the top of the mode that a newcomer should open. */
export function TryThisFirst(): ReactElement {
  return <small className="ribbon"> Try this first</small>;
}
