import type { ReactElement } from 'react';
import { addTo, at } from '../../../../../core/lists';
import { centreOf, HEIGHT } from '../../../map/sheet';
import { get } from '../../../world/queries';
import { useEditing } from '../editing';
import type { Floor } from './floor';
import { cut } from './room-box';

const COLOURS = ['#ffb347', '#7dffb3', '#ff9ff3', '#7fe7ff', '#fff275', '#c9b1ff', '#ff9d8a'];

/** An arrow beside each door that a guard goes through. The chosen guard's rooms also show the turns that he spends in them. */
export function Rounds({ floor, seen }: { floor: Floor; seen: Set<string> }): ReactElement[] {
  const { world, selection, room: here } = useEditing();
  const chosen = selection.type === 'character' ? world.guards.find(({ id }) => id === selection.id) : undefined;
  return [...world.guards.entries()].flatMap(([number, guard]) => {
    const { id, route } = guard;
    const [legs, turns] = [new Map<string, [string, string]>(), new Map<string, number[]>()];
    for (const [turn, room] of route.entries()) {
      if (!seen.has(room)) continue;
      const next = at(route, (turn + 1) % route.length);
      addTo(turns, room, turn + 1);
      if (next !== room && get(world.rooms, next).floor === here.floor) legs.set(`${room} ${next}`, [room, next]);
    }
    if (turns.size === 0) return [];
    return (
      <g
        key={id}
        className="round"
        color={at(COLOURS, number % COLOURS.length)}
        opacity={chosen === guard || world.guards.length === 1 ? 1 : chosen ? 0.25 : 0.6}
      >
        {[...legs].map(([key, [from, to]]) => {
          const [start, end] = [centreOf(floor.placeOf(from)), centreOf(floor.placeOf(to))];
          const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
          const transform = `translate(${(start.x + end.x) / 2} ${(start.y + end.y) / 2}) rotate(${degrees}) translate(0 ${32 + (number % 3) * 8})`;
          return <path key={key} transform={transform} d="M-19 0H19M11 -7 19 0 11 7" />;
        })}
        {chosen === guard &&
          [...turns].map(([room, numbers]) => {
            const [{ x, y }, words] = [centreOf(floor.placeOf(room)), cut(numbers.join(' · '), 14)];
            const width = 16 + 7 * words.length;
            return (
              <g key={room} transform={`translate(${x} ${y + HEIGHT / 2 - 19})`}>
                <rect x={-width / 2} y={-10} width={width} height={20} rx={10} />
                <text y={5.5}>{words}</text>
              </g>
            );
          })}
      </g>
    );
  });
}
