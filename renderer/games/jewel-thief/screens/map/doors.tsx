import type { ReactElement } from 'react';
import type { ChartDoor, ChartRoom } from '../../map/chart-schema';
import { STEPS } from '../../map/layout';
import { centreOf, HEIGHT, WIDTH } from '../../map/sheet';
import { DoorSymbol, INK, Padlock, PassageMouth } from './symbols';

/** A stair that goes straight up or down is in no wall, so it stands in a corner of its room. */
function Stairwell({ room, door }: DoorProps): ReactElement {
  const { x, y } = centreOf(room);
  const side = door.direction === 'up' ? 1 : -1;
  return (
    <g transform={`translate(${x + side * (WIDTH / 2 - 22)} ${y + HEIGHT / 2 - 20})`}>
      <g transform="scale(0.8)">
        <DoorSymbol {...door} />
      </g>
      {door.barrier === 'locked' && <Padlock />}
      <text y={-19} fontSize={14} fontWeight={700} fill={INK.brass}>
        {door.direction}
      </text>
    </g>
  );
}

interface DoorProps {
  room: ChartRoom;
  door: ChartDoor;
}

/** A diagonal exit is a short corridor, cut through the corner that four rooms may share. */
const CORRIDOR = (
  <>
    <path d="M0 -20V20" stroke={INK.room} strokeWidth={20} />
    <path d="M-10 -13V13M10 -13V13" stroke={INK.line} strokeWidth={3} />
  </>
);

export function Door({ room, door }: DoorProps): ReactElement {
  if (door.direction === 'up' || door.direction === 'down') return <Stairwell room={room} door={door} />;
  const [centre, step] = [centreOf(room), STEPS[door.direction]];
  const [x, y] = [centre.x + (step.x * WIDTH) / 2, centre.y + (step.y * HEIGHT) / 2];
  const degrees = (Math.atan2(step.x, -step.y) * 180) / Math.PI;
  const isPlain = !door.barrier && !door.oneWay;
  // A passage ends in the corner of its room, clear of the name.
  const end = door.passage && {
    x: centreOf(door.passage).x + Math.sign(room.x - door.passage.x || 1) * (WIDTH / 2 - 14) - x,
    y: centreOf(door.passage).y + Math.sign(room.y - door.passage.y || 1) * (HEIGHT / 2 - 14) - y,
  };
  const plain = end ? <PassageMouth /> : step.x && step.y && !door.stairs ? CORRIDOR : null;
  return (
    <g transform={`translate(${x} ${y})`}>
      {end && (
        <>
          <path
            d={`M0 0Q${step.x * 90} ${step.y * 90} ${end.x} ${end.y}`}
            fill="none"
            stroke={INK.brass}
            strokeWidth={1.6}
            strokeDasharray="2 5"
            strokeLinecap="round"
          />
          <circle cx={end.x} cy={end.y} r={4} fill={INK.brass} />
        </>
      )}
      {/* A door here would seem to open into whichever room lies behind the wall. */}
      <g transform={`rotate(${degrees})`}>{(isPlain && plain) || <DoorSymbol {...door} />}</g>
      {door.barrier === 'locked' && <Padlock />}
      {door.stairs && (
        // It runs along its wall, since the margin of a sheet is narrower than the word.
        <text
          transform={step.x ? `translate(${4 + step.x * 14} 44) rotate(-90)` : `translate(42 ${4 + step.y * 13})`}
          stroke={INK.paper}
          strokeWidth={4}
          paintOrder="stroke"
          fontSize={14}
          fontWeight={700}
          fill={INK.brass}
        >
          {door.stairs}
        </text>
      )}
    </g>
  );
}
