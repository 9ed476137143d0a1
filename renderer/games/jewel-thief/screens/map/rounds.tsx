import { memo, type ReactElement } from 'react';
import type { ChartRound } from '../../map/chart-schema';
import type { Place } from '../../map/layout';
import { centreOf, WIDTH } from '../../map/sheet';
import { colourOf } from './figures';
import { HALO, INK } from './symbols';

const LANES = [0, 8, -8, 14, -14];

const keyOf = ({ x, y }: Place): string => `${x},${y}`;

/** A head on a line from one point to another, some way along it. */
export function Arrowhead({ from, to, along }: { from: Place; to: Place; along: number }): ReactElement {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return (
    <path
      d="M7 0 -7 -8 -3 0 -7 8Z"
      stroke="none"
      transform={`translate(${from.x + dx * along} ${from.y + dy * along}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`}
    />
  );
}

/** Each round keeps to the first lane that no round which it meets has taken. */
function lanesOf(rounds: ChartRound[]): number[] {
  const taken = new Map<string, number[]>();
  return rounds.map(({ stops }) => {
    const busy = stops.flatMap((stop) => taken.get(keyOf(stop)) ?? []);
    const lane = LANES.find((each) => !busy.includes(each)) ?? 0;
    for (const stop of stops) taken.set(keyOf(stop), [...(taken.get(keyOf(stop)) ?? []), lane]);
    return lane;
  });
}

/** Rounds as the lines of a railway map. One that is walked one way only has arrows. `chosen` dims the others. */
export const Rounds = memo(({ rounds, chosen }: { rounds: ChartRound[]; chosen: number | null }): ReactElement[] => {
  const lanes = lanesOf(rounds);
  return rounds.map(({ name, number, stops, legs }, place) => {
    const lane = lanes[place] ?? 0;
    const pointOf = (square: Place): Place => ({ x: centreOf(square).x + lane, y: centreOf(square).y + lane });
    const ways = new Map(legs.map((leg) => [leg.map(keyOf).join(), leg]));
    const oneWay = [...ways].filter(([, [from, to]]) => !ways.has([to, from].map(keyOf).join()));
    return (
      <g
        key={number}
        data-round={name}
        fill={colourOf(number)}
        stroke={colourOf(number)}
        opacity={chosen === null ? 0.75 : chosen === number ? 1 : 0.15}
      >
        <path
          d={legs.map(([from, to]) => `M${keyOf(pointOf(from))}L${keyOf(pointOf(to))}`).join('')}
          strokeWidth={chosen === number ? 6 : 3.5}
          strokeLinecap="round"
        />
        {oneWay.map(([key, [from, to]]) => (
          <Arrowhead key={key} from={pointOf(from)} to={pointOf(to)} along={from.y === to.y ? 0.3 : 0.5} />
        ))}
        {stops.map((stop) => (
          <g key={keyOf(stop)}>
            <circle cx={pointOf(stop).x} cy={pointOf(stop).y} r={6} fill={INK.room} strokeWidth={3.5} />
            {stop.stay > 1 && (
              <text
                {...HALO}
                x={centreOf(stop).x + (WIDTH / 2 - 30) * (lane > 0 ? -1 : 1)}
                y={centreOf(stop).y + (lane < 0 ? -22 : -9)}
                fontSize={14}
                fontWeight={700}
              >
                stays {stop.stay}
              </text>
            )}
          </g>
        ))}
      </g>
    );
  });
});
