import type { ChartFloor } from './chart-schema';
import type { Place } from './layout';
import { centreOf } from './sheet';

/** A way through the rooms, to be drawn on the plan. */
export interface Trace {
  name: string;
  /** Their IDs, in order. A room may be repeated for the turns spent there. */
  rooms: string[];
  colour: string;
  isDashed?: boolean;
}

/** Each step keeps to its own right, so that a way there and back shows both; and each trace keeps further out. */
export function stepsOf({ rooms }: Trace, floor: ChartFloor, aside: number): [Place, Place][] {
  const places = rooms.map((room) => floor.rooms.find(({ id }) => id === room));
  return places.flatMap((to, turn): [Place, Place][] => {
    const from = places[turn - 1];
    if (!from || !to || from === to) return [];
    const [start, end] = [centreOf(from), centreOf(to)];
    const share = aside / Math.hypot(end.x - start.x, end.y - start.y);
    const shifted = ({ x, y }: Place): Place => ({
      x: x - (end.y - start.y) * share,
      y: y + (end.x - start.x) * share,
    });
    return [[shifted(start), shifted(end)]];
  });
}
