import type { ReactElement } from 'react';
import { classes, svgUrl } from '../format';

/** A decorative glyph in the colour of the text around it. */
export function Icon({ svg, className }: { svg: string; className?: string }): ReactElement {
  const standalone = svg.includes('xmlns=') ? svg : svg.replace('<svg', '<svg xmlns="http://www.w3.org/2000/svg"');
  return (
    <span aria-hidden className={classes('icon', className)} style={{ maskImage: `url("${svgUrl(standalone)}")` }} />
  );
}

const stroke = (path: string): string =>
  `<svg viewBox="0 0 24 24"><path d="${path}" fill="none" stroke="#000" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/></svg>`;

export const GLYPHS = {
  back: stroke('M15 4l-8 8 8 8'),
  forward: stroke('M9 4l8 8-8 8'),
  close: stroke('M6 6l12 12M18 6L6 18'),
  plus: stroke('M5 12h14M12 5v14'),
  minus: stroke('M5 12h14'),
  help: stroke('M8 8a4 4 0 1 1 6 3.5c-1.4.8-2 1.5-2 3M12 20v.1'),
};
