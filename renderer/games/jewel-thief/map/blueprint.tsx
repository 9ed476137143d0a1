import { memo, type ReactElement, type Ref } from 'react';
import type { Direction } from '../world/model';
import type { ChartDoor, ChartFloor, ChartRoom } from './chart-schema';
import { type Place, STEPS } from './layout';
import { DoorSymbol, Flag, HereMark, INK, LEGEND, Padlock, PassageMouth } from './symbols';

const [WIDTH, HEIGHT] = [180, 140];
const MARGIN = 50;
const TITLE_BLOCK = { width: 720, height: 104 };
const DEGREES: Record<Direction, number> = { north: 0, east: 90, south: 180, west: 270 };
const MOST_CONTENTS = 3;

const centreOf = ({ x, y }: Place): Place => ({ x: (x + 0.5) * WIDTH, y: (y + 0.5) * HEIGHT });
const cut = (text: string, length: number): string =>
  [...text].length > length ? `${[...text].slice(0, length - 1).join('')}…` : text;

function nameLines(name: string): string[] {
  const [, first, second] = (name.length > 14 && /^(.{1,14})\s+(.+)$/su.exec(name)) || [];
  return (first && second ? [first, second] : [name]).map((line) => cut(line, 16));
}

function RoomOutline({ room, isHere }: { room: ChartRoom; isHere: boolean }): ReactElement {
  const { x, y } = centreOf(room);
  const box = { x: -WIDTH / 2, y: -HEIGHT / 2, width: WIDTH, height: HEIGHT };
  if (room.name === null)
    return <rect {...box} transform={`translate(${x} ${y})`} fill="none" stroke={INK.faint} strokeDasharray="5 5" />;

  const names = nameLines(room.name);
  const spare = room.contents.length - MOST_CONTENTS;
  const contents = spare > 0 ? [...room.contents.slice(0, MOST_CONTENTS - 1), `and ${spare + 1} more`] : room.contents;
  const top = 14 - names.length * 9 - contents.length * 7.5;
  return (
    <g transform={`translate(${x} ${y})`} data-room={room.id} data-here={isHere || undefined}>
      <title>{[room.name, ...room.contents].join('\n')}</title>
      <rect {...box} fill={isHere ? '#23619f' : INK.room} stroke={INK.line} strokeWidth={5} />
      {[...names.entries()].map(([row, line]) => (
        <text key={row} y={top + row * 18} fontSize={18} fontWeight={700} fill={INK.line}>
          {line}
        </text>
      ))}
      {[...contents.entries()].map(([row, line]) => (
        <text
          key={row}
          y={top + names.length * 18 + row * 15}
          fontSize={14.5}
          fill={/^[!?] /.test(line) ? INK.brass : INK.note}
        >
          {cut(line, 21)}
        </text>
      ))}
      <g transform={`translate(${20 - WIDTH / 2} ${20 - HEIGHT / 2})`}>{isHere && <HereMark />}</g>
      <g transform={`translate(${WIDTH / 2 - 18} ${20 - HEIGHT / 2})`}>{room.checkpoint && <Flag />}</g>
    </g>
  );
}

function Door({ room, door }: { room: ChartRoom; door: ChartDoor }): ReactElement {
  const [centre, step] = [centreOf(room), STEPS[door.direction]];
  const [x, y] = [centre.x + (step.x * WIDTH) / 2, centre.y + (step.y * HEIGHT) / 2];
  // A passage ends in the corner of its room, clear of the name.
  const end = door.passage && {
    x: centreOf(door.passage).x + Math.sign(room.x - door.passage.x || 1) * (WIDTH / 2 - 14) - x,
    y: centreOf(door.passage).y + Math.sign(room.y - door.passage.y || 1) * (HEIGHT / 2 - 14) - y,
  };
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
      <g transform={`rotate(${DEGREES[door.direction]})`}>
        {end && !door.barrier && !door.oneWay ? <PassageMouth /> : <DoorSymbol {...door} />}
      </g>
      {door.barrier === 'locked' && <Padlock />}
      {door.stairs && (
        <text
          x={step.x ? step.x * 26 : 42}
          y={step.x ? 52 : 4 + step.y * 13}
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

function TitleBlock({ title, floor }: { title: string; floor: string }): ReactElement {
  const { width, height } = TITLE_BLOCK;
  return (
    <>
      <path d={`M0 0H${width}V${height}H0ZM0 38H${width}`} fill={INK.paper} stroke={INK.line} strokeWidth={1.5} />
      <text x={14} y={26} fontSize={20} fontWeight={700} fill={INK.line} textAnchor="start">
        {cut(floor, 30)}
      </text>
      <text x={width - 14} y={26} fontSize={17} fill={INK.note} textAnchor="end">
        {cut(title, 40)}
      </text>
      {LEGEND.map(([label, symbol], place) => (
        <g key={label} transform={`translate(${((place + 0.5) * width) / LEGEND.length} 64)`}>
          {symbol}
          <text y={32} fontSize={15} fill={INK.note}>
            {label}
          </text>
        </g>
      ))}
    </>
  );
}

export function sheetOf({ rooms }: ChartFloor): { left: number; width: number; height: number } {
  const [columns, rows] = rooms.reduce(
    ([across, down], { x, y }) => [Math.max(across, x + 1), Math.max(down, y + 1)] as const,
    [1, 1] as readonly [number, number],
  );
  const width = Math.max(columns * WIDTH + 2 * MARGIN, TITLE_BLOCK.width + 40);
  return { left: (columns * WIDTH - width) / 2, width, height: rows * HEIGHT + 2 * MARGIN + TITLE_BLOCK.height };
}

/** In pixels to a unit of the sheet. At this, a room's name is nearly 12 pixels high. */
export const READABLE_SCALE = 0.64;

interface BlueprintProps {
  floor: ChartFloor;
  title: string;
  here: string;
  ref?: Ref<SVGSVGElement>;
}

/** One floor, as an architect would draw it. */
export const Blueprint = memo(({ floor, title, here, ref }: BlueprintProps): ReactElement => {
  const { left, width, height } = sheetOf(floor);
  const sheet = { x: left, y: -MARGIN, width, height };
  const visitedLast = floor.rooms.toSorted((a, b) => Number(a.name !== null) - Number(b.name !== null));
  return (
    <svg
      ref={ref}
      viewBox={`${left} ${-MARGIN} ${width} ${height}`}
      role="img"
      aria-label={`Plan of ${floor.name}`}
      fontFamily="Alegreya, Georgia, serif"
      textAnchor="middle"
    >
      <pattern id="squares" width={20} height={20} patternUnits="userSpaceOnUse">
        <path d="M0 20V0H20" fill="none" stroke={INK.line} strokeOpacity={0.1} />
      </pattern>
      <rect {...sheet} fill={INK.paper} />
      <rect
        x={left + 8}
        y={8 - MARGIN}
        width={width - 16}
        height={height - 16}
        fill="url(#squares)"
        stroke={INK.faint}
      />
      <g transform={`translate(${left + width - 28} ${36 - MARGIN})`} fill={INK.line}>
        <path d="M0 -6 8 20 0 14 -8 20Z" />
        <text y={-11} fontSize={17}>
          N
        </text>
      </g>
      {visitedLast.map((room) => (
        <RoomOutline key={room.id} room={room} isHere={room.id === here} />
      ))}
      <g pointerEvents="none">
        {floor.rooms.flatMap((room) =>
          room.doors.map((door) => <Door key={`${room.id} ${door.direction}`} room={room} door={door} />),
        )}
      </g>
      <g
        transform={`translate(${left + (width - TITLE_BLOCK.width) / 2} ${height - MARGIN - TITLE_BLOCK.height - 20})`}
      >
        <TitleBlock title={title} floor={floor.name} />
      </g>
    </svg>
  );
});
