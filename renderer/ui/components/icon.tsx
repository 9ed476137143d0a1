import type { ReactElement } from 'react';
import { classes } from '../format';

/** A decorative glyph in the colour of the text around it. It is inline, since an SVG image costs a document of its own. */
export function Icon({ svg, className }: { svg: string; className?: string }): ReactElement {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: only icons bundled with the app come here, never anyone's text.
  return <span aria-hidden className={classes('icon', className)} dangerouslySetInnerHTML={{ __html: svg }} />;
}

const stroke = (path: string): string =>
  `<svg viewBox="0 0 24 24"><path d="${path}" fill="none" stroke="currentColor" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/></svg>`;

export const GLYPHS = {
  back: stroke('M15 4l-8 8 8 8'),
  forward: stroke('M9 4l8 8-8 8'),
  close: stroke('M6 6l12 12M18 6L6 18'),
  plus: stroke('M5 12h14M12 5v14'),
  minus: stroke('M5 12h14'),
  undo: stroke('M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3'),
  redo: stroke('M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3'),
  whole: stroke('M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5'),
  help: stroke('M8 8a4 4 0 1 1 6 3.5c-1.4.8-2 1.5-2 3M12 20v.1'),
};
