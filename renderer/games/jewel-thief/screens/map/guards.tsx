import type { ReactElement } from 'react';
import { at } from '../../../../core/lists';
import { counted } from '../../../../core/words';
import type { ChartGuard } from '../../map/chart-schema';
import type { Place } from '../../map/layout';
import { centreOf, HEIGHT } from '../../map/sheet';
import { INK } from './symbols';

const COLOURS = ['#ffb347', '#7dffb3', '#ff9ff3', '#7fe7ff', '#fff275', '#c9b1ff', '#ff9d8a'];

const colourOf = ({ number }: ChartGuard): string => at(COLOURS, number % COLOURS.length);
const letterOf = ({ number }: ChartGuard): string => String.fromCharCode(65 + (number % 26));
const isAt = (a: Place | null, b: Place): boolean => a?.x === b.x && a.y === b.y;

/** Each leg keeps to its own right, so that a round walked there and back shows both ways. */
function Leg({ from, to, lane }: { from: Place; to: Place; lane: number }): ReactElement {
  const [start, end] = [centreOf(from), centreOf(to)];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  return (
    <g
      transform={`translate(${(start.x + end.x) / 2} ${(start.y + end.y) / 2}) rotate(${degrees}) translate(0 ${27 + lane * 9})`}
    >
      <path d={`M${45 - length / 2} 0H${length / 2 - 45}`} strokeWidth={3} strokeLinecap="round" />
      <path d={`M${length / 2 - 41} 0l-11 -6v12Z`} />
    </g>
  );
}

/** Solid where he was seen, and hollow where he was only heard. It fades as the news gets old. */
function Token({ guard }: { guard: ChartGuard }): ReactElement {
  const [colour, isSolid] = [colourOf(guard), guard.lastKnown?.how !== 'heard'];
  return (
    <>
      <circle r={15} fill={isSolid ? colour : INK.paper} stroke={isSolid ? INK.paper : colour} strokeWidth={3} />
      <text y={6.5} fontSize={20} fontWeight={700} fill={isSolid ? INK.paper : colour} textAnchor="middle">
        {letterOf(guard)}
      </text>
    </>
  );
}

/** The rounds that have been learnt, and where each guard was last known to be. */
export function Patrols({ guards }: { guards: ChartGuard[] }): ReactElement {
  return (
    <>
      {guards.map((guard, place) => {
        const { number, legs, stops, lastKnown } = guard;
        const earlier = guards.slice(0, place);
        const sharing = (room: Place): number =>
          earlier.filter((other) => other.stops.some((stop) => isAt(stop, room))).length;
        const beside = lastKnown ? earlier.filter((other) => isAt(other.lastKnown, lastKnown)).length : 0;
        return (
          <g key={number} data-guard={guard.name}>
            <g stroke={colourOf(guard)} fill={colourOf(guard)}>
              {[...legs.entries()].map(([beat, [from, to]]) => (
                <Leg key={beat} from={from} to={to} lane={Math.min(sharing(from), sharing(to))} />
              ))}
            </g>
            {stops.map((stop) => (
              <text
                key={stop.beats.join()}
                x={centreOf(stop).x}
                y={centreOf(stop).y + HEIGHT / 2 - 22 - sharing(stop) * 14}
                fontSize={16}
                fontWeight={700}
                fill={colourOf(guard)}
                stroke={INK.room}
                strokeWidth={4}
                paintOrder="stroke"
              >
                {letterOf(guard)} {stop.beats.join(' ')}
              </text>
            ))}
            {lastKnown && (
              <g
                transform={`translate(${centreOf(lastKnown).x - 42 + beside * 28} ${centreOf(lastKnown).y - HEIGHT / 2 + 21})`}
                opacity={lastKnown.turnsAgo === 0 ? 1 : 0.6}
              >
                <Token guard={guard} />
              </g>
            )}
          </g>
        );
      })}
    </>
  );
}

function newsOf({ lastKnown }: ChartGuard): string {
  if (!lastKnown) return 'not met on this floor';
  return `${lastKnown.how} ${lastKnown.turnsAgo === 0 ? 'just now' : `${counted(lastKnown.turnsAgo, 'turn')} ago`}`;
}

/** The key to the letters on the plan. */
export function GuardList({ guards }: { guards: ChartGuard[] }): ReactElement {
  return (
    <ul className="map-guards" aria-label="Guards">
      {guards.map((guard) => (
        <li key={guard.number}>
          <svg viewBox="-18 -18 36 36" role="img" aria-label={letterOf(guard)}>
            <Token guard={guard} />
          </svg>
          <b dir="auto">{guard.name}</b> {newsOf(guard)}
        </li>
      ))}
    </ul>
  );
}
