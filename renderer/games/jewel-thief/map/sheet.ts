import type { ChartFloor } from './chart-schema';
import type { Place } from './layout';

/** Of a room, in units of the sheet. */
export const [WIDTH, HEIGHT] = [180, 140];
const MARGIN = 50;
const BARE_MARGIN = 28;
export const TITLE_BLOCK = { width: 720, height: 104 };

/** In pixels to a unit of the sheet. At this, a room's name is nearly 12 pixels high. */
export const READABLE_SCALE = 0.64;

export interface Size {
  width: number;
  height: number;
}

export interface Sheet extends Size {
  left: number;
  top: number;
}

export const centreOf = ({ x, y }: Place): Place => ({ x: (x + 0.5) * WIDTH, y: (y + 0.5) * HEIGHT });

/** The square in which a point of the sheet lies. */
export const squareAt = ({ x, y }: Place): Place => ({ x: Math.floor(x / WIDTH), y: Math.floor(y / HEIGHT) });

/** Without its key, a sheet has no title block either, and is hardly larger than its rooms. */
export function sheetOf({ rooms }: ChartFloor, hasKey = true): Sheet {
  const columns = rooms.reduce((most, { x }) => Math.max(most, x + 1), 1);
  const rows = rooms.reduce((most, { y }) => Math.max(most, y + 1), 1);
  const margin = hasKey ? MARGIN : BARE_MARGIN;
  const width = Math.max(columns * WIDTH + 2 * margin, hasKey ? TITLE_BLOCK.width + 40 : 3 * WIDTH);
  const height = rows * HEIGHT + 2 * margin + (hasKey ? TITLE_BLOCK.height : 0);
  return { left: (columns * WIDTH - width) / 2, top: -margin, width, height };
}
