import type { MouseEvent, ReactElement } from 'react';
import { classes } from '../../../../../ui/format';
import { otherSideOf } from '../../../editor/rooms';
import { type Place, STEPS } from '../../../map/layout';
import { centreOf, HEIGHT, WIDTH } from '../../../map/sheet';
import { type Direction, OPPOSITE } from '../../../world/directions';
import type { Room } from '../../../world/model';
import { exitsOf, get, stairsAt } from '../../../world/queries';
import { DoorSymbol, Padlock } from '../../map/symbols';
import { build, makeDoor } from '../actions';
import { useEditing } from '../editing';
import type { Floor } from './floor';
import { cut } from './room-box';

/** In the wall or at the corner. Stairs that go straight up or down stand in a corner of the room. */
function spotOf(place: Place, direction: Direction): Place {
  const [{ x, y }, step] = [centreOf(place), STEPS[direction]];
  if (direction === 'up' || direction === 'down') return { x: x - step.y * (WIDTH / 2 - 22), y: y + HEIGHT / 2 - 19 };
  return { x: x + (step.x * WIDTH) / 2, y: y + (step.y * HEIGHT) / 2 };
}

const only = (act: () => void) => (event: MouseEvent) => {
  event.stopPropagation();
  act();
};

/** A room's doors and stairs. One that two rooms share is drawn by the room to its north or west. */
export function Doorways({ room, floor }: { room: Room; floor: Floor }): ReactElement[] {
  const { world, selection, select } = useEditing();
  const chosen = selection.type === 'way' ? [selection, otherSideOf(world, selection)] : [];
  return exitsOf(room).flatMap(([direction, id]) => {
    const [to, stairs, step] = [get(world.rooms, id), stairsAt(world, room, direction), STEPS[direction]];
    const isNextDoor = !stairs && floor.beyond(room, direction) === to;
    if (isNextDoor && to.exits[OPPOSITE[direction]] === room.id && /^(north|west)/.test(direction)) return [];

    const way = { room: room.id, direction };
    const [{ x, y }, isLocked, back] = [
      spotOf(floor.placeOf(room.id), direction),
      Boolean(room.locks[direction]),
      otherSideOf(world, way),
    ];
    const isStairwell = direction === 'up' || direction === 'down';
    const isChosen = chosen.some((side) => side?.room === room.id && side.direction === direction);
    const end = !stairs && !isNextDoor && spotOf(floor.placeOf(id), back?.direction ?? OPPOSITE[direction]);
    return (
      <g key={direction} transform={`translate(${x} ${y})`}>
        {end && <path className="passage" d={`M0 0Q${step.x * 60} ${step.y * 60} ${end.x - x} ${end.y - y}`} />}
        {/* biome-ignore lint/a11y/noStaticElementInteractions: the room's form lists its doors, as buttons. */}
        <g
          className={classes('doorway', isChosen && 'chosen')}
          data-door={`${room.id} ${direction}`}
          // From the side of the chosen room, so that choosing a door does not change rooms.
          onClick={only(() => select({ type: 'way', ...(back?.room === selection.room ? back : way) }))}
        >
          <title>{`${stairs ? `Stairs ${stairs}` : 'Door'} to ${cut(to.name, 40)}${isLocked ? ', locked' : ': click to lock it'}`}</title>
          <g transform={isStairwell ? 'scale(0.75)' : `rotate(${(Math.atan2(step.x, -step.y) * 180) / Math.PI})`}>
            <DoorSymbol barrier={isLocked ? 'locked' : null} stairs={stairs} oneWay={!back} />
          </g>
          {isLocked && <Padlock />}
          {stairs && (
            <text
              {...(isStairwell
                ? { x: step.y * (direction === 'up' ? 26 : 34), y: 6 }
                : { y: step.x ? -21 : 32 * step.y + 4 })}
            >
              {stairs}
            </text>
          )}
          <circle className="reach" r={23} />
        </g>
      </g>
    );
  });
}

/** Round the chosen room: a square for each room that could be added, and a mark on each wall that could have a door. */
export function Openings({ floor }: { floor: Floor }): ReactElement[] {
  const editing = useEditing();
  const { room, selection } = editing;
  return floor.openingsOf(room).map(({ direction, to }) => {
    const [way, step, wall] = [
      { room: room.id, direction },
      STEPS[direction],
      spotOf(floor.placeOf(room.id), direction),
    ];
    const [width, height] = step.x ? [0.56 * WIDTH, HEIGHT - 24] : [WIDTH - 24, 0.28 * HEIGHT];
    const { x, y } = to ? wall : { x: wall.x + step.x * (width / 2 + 12), y: wall.y + step.y * (height / 2 + 12) };
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: Shift and an arrow do the same, and so does the room's form.
      <g
        key={`${room.id} ${direction}`}
        className={classes(
          'opening',
          to && 'wall',
          selection.type === 'way' && selection.direction === direction && 'chosen',
        )}
        data-opening={direction}
        transform={`translate(${x} ${y})`}
        onClick={only(() => (to ? makeDoor(editing, way, to.id) : build(editing, way)))}
      >
        <title>{to ? `Make a door to ${cut(to.name, 40)}` : `Add a room to the ${direction}`}</title>
        {to ? (
          <rect x={-30} y={-13} width={60} height={26} rx={13} />
        ) : (
          <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={8} />
        )}
        {!to && <path d={step.x ? 'M-11 -11H11M0 -22V0' : 'M-60 0h16M-52 -8v16'} />}
        <text x={to || step.x ? 0 : 12} y={!to && step.x ? 22 : 5}>
          {to ? '+ Door' : 'Add a room'}
        </text>
      </g>
    );
  });
}
