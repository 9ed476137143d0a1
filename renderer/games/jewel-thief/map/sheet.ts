import type { Place } from './layout';

/** Of a room, in units of the sheet. */
export const [WIDTH, HEIGHT] = [180, 140];

export const centreOf = ({ x, y }: Place): Place => ({ x: (x + 0.5) * WIDTH, y: (y + 0.5) * HEIGHT });
