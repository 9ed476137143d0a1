import type { ReactElement } from 'react';

/**
 * A drawing that fills its parent, which must be positioned and isolated. As the parent's own background it would stay
 * in memory long after, since Chromium's cache of styles holds the style of every parent.
 */
export function Cover({ art }: { art: string }): ReactElement {
  return <span className="cover" style={{ backgroundImage: `url("${art}")` }} />;
}
