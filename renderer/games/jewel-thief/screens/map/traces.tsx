import type { ReactElement } from 'react';
import type { ChartFloor } from '../../map/chart-schema';
import type { Place } from '../../map/layout';
import { centreOf } from '../../map/sheet';
import { Arrowhead } from './rounds';
import { INK } from './symbols';

/** A way through the rooms, to be drawn on the plan. */
export interface Trace {
  name: string;
  /** Their IDs, in order. A room may be repeated for the turns spent there. */
  rooms: string[];
  colour: string;
  isDashed?: boolean;
}

/** Each step keeps to its own right, so that a way there and back shows both; and each trace keeps further out. */
function stepsOf({ rooms }: Trace, floor: ChartFloor, aside: number): [Place, Place][] {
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

export function Traces({ traces, floor }: { traces: Trace[]; floor: ChartFloor }): ReactElement[] {
  return traces.map((trace, place) => {
    const steps = stepsOf(trace, floor, 7 + 11 * place);
    const line = steps.map(([from, to], step) => {
      const last = steps[step - 1]?.[1];
      const joins = last && Math.hypot(last.x - from.x, last.y - from.y) < 60;
      return `${joins ? 'L' : 'M'}${from.x} ${from.y}L${to.x} ${to.y}`;
    });
    return (
      <g key={trace.name} data-trace={trace.name} fill={trace.colour} strokeLinejoin="round">
        <path d={line.join('')} fill="none" stroke={INK.dark} strokeWidth={8} />
        <path
          d={line.join('')}
          fill="none"
          stroke={trace.colour}
          strokeWidth={4.5}
          strokeDasharray={trace.isDashed ? '10 7' : undefined}
        />
        {[...steps.entries()].map(([step, [from, to]]) => (
          <Arrowhead key={step} from={from} to={to} along={from.y === to.y ? 0.7 : 0.45} />
        ))}
      </g>
    );
  });
}
