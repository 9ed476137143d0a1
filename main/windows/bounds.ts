export interface Size {
  width: number;
  height: number;
}

export interface Bounds extends Size {
  x: number;
  y: number;
}

export const rightOf = ({ x, width }: Bounds): number => x + width;

export const bottomOf = ({ y, height }: Bounds): number => y + height;

export function overlap(a: Bounds, b: Bounds): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

export function centredIn(area: Bounds, { width, height }: Size): Bounds {
  return {
    x: Math.round(area.x + (area.width - width) / 2),
    y: Math.round(area.y + (area.height - height) / 2),
    width,
    height,
  };
}

/** Moves and shrinks a window onto the display that shows most of it: the one it was on may have been unplugged. */
export function fitToDisplays(wanted: Bounds, primary: Bounds, workAreas: Bounds[]): Bounds {
  const area = workAreas.reduce((best, each) => (overlap(wanted, each) > overlap(wanted, best) ? each : best), primary);
  const width = Math.min(wanted.width, area.width);
  const height = Math.min(wanted.height, area.height);
  return {
    x: Math.min(Math.max(wanted.x, area.x), area.x + area.width - width),
    y: Math.min(Math.max(wanted.y, area.y), area.y + area.height - height),
    width,
    height,
  };
}

/** On a scaled display, bounds read back a few pixels from what was set. Storing those would make a window creep. */
export const ROUNDING_PX = 4;

export function isMuchTheSame(a: Bounds, b: Bounds): boolean {
  return (['x', 'y', 'width', 'height'] as const).every((side) => Math.abs(a[side] - b[side]) <= ROUNDING_PX);
}

export function atLeast(bounds: Bounds, { width, height }: Size): Bounds {
  return { ...bounds, width: Math.max(bounds.width, width), height: Math.max(bounds.height, height) };
}
