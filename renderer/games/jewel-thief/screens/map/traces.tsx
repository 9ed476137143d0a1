import type { ReactElement } from 'react';
import type { ChartFloor } from '../../map/chart-schema';
import { stepsOf, type Trace } from '../../map/trace';
import { Arrowhead } from './rounds';
import { INK } from './symbols';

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
