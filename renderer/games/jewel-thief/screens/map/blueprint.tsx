import { memo, type ReactElement, type SVGProps } from 'react';
import { grouped } from '../../../../core/words';
import type { ChartFloor, ChartRoom } from '../../map/chart-schema';
import { centreOf, HEIGHT, MARGIN, sheetOf, TITLE_BLOCK, WIDTH } from '../../map/sheet';
import { Door } from './doors';
import { Patrols } from './guards';
import { Flag, HereMark, INK, LEGEND, Mask } from './symbols';

const MOST_CONTENTS = 3;

const cut = (text: string, length: number): string =>
  [...text].length > length ? `${[...text].slice(0, length - 1).join('')}…` : text;

function nameLines(name: string): string[] {
  const [, first, second] = (name.length > 14 && /^(.{1,14})\s+(.+)$/su.exec(name)) || [];
  return (first && second ? [first, second] : [name]).map((line) => cut(line, 16));
}

const RoomOutline = memo(({ room, isHere }: { room: ChartRoom; isHere: boolean }): ReactElement => {
  const { x, y } = centreOf(room);
  const box = { x: -WIDTH / 2, y: -HEIGHT / 2, width: WIDTH, height: HEIGHT };
  if (room.name === null)
    return <rect {...box} transform={`translate(${x} ${y})`} fill="none" stroke={INK.faint} strokeDasharray="5 5" />;

  const names = nameLines(room.name);
  const spare = room.contents.length + room.unlisted - MOST_CONTENTS;
  const contents =
    spare > 0 ? [...room.contents.slice(0, MOST_CONTENTS - 1), `and ${grouped(spare + 1)} more`] : room.contents;
  const top = 14 - names.length * 9 - contents.length * 7.5;
  return (
    <g transform={`translate(${x} ${y})`} data-room={room.id} data-here={isHere || undefined}>
      <title>
        {[room.name, ...room.contents, ...(room.unlisted > 0 ? [`and ${grouped(room.unlisted)} more`] : [])].join('\n')}
      </title>
      <rect {...box} fill={room.isDark ? INK.dark : isHere ? '#23619f' : INK.room} stroke={INK.line} strokeWidth={5} />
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
      <g transform={`translate(${WIDTH / 2 - (room.checkpoint ? 42 : 20)} ${20 - HEIGHT / 2})`}>
        {room.canHide && <Mask />}
      </g>
    </g>
  );
});

function TitleBlock({ title, floor, hasKey }: { title: string; floor: string; hasKey: boolean }): ReactElement {
  const { width, height } = TITLE_BLOCK;
  return (
    <>
      <path
        d={`M0 0H${width}V${hasKey ? height : 38}H0ZM0 38H${width}`}
        fill={INK.paper}
        stroke={INK.line}
        strokeWidth={1.5}
      />
      <text x={14} y={26} fontSize={20} fontWeight={700} fill={INK.line} textAnchor="start">
        {cut(floor, 30)}
      </text>
      <text x={width - 14} y={26} fontSize={17} fill={INK.note} textAnchor="end">
        {cut(title, 40)}
      </text>
      {hasKey &&
        LEGEND.map(([label, symbol], place) => (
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

/** Any number of rooms as one shape, which costs the page next to nothing. */
function Boxes({ rooms, ...look }: { rooms: ChartRoom[] } & SVGProps<SVGPathElement>): ReactElement | null {
  const outlines = rooms.map(({ x, y }) => `M${x * WIDTH} ${y * HEIGHT}h${WIDTH}v${HEIGHT}h${-WIDTH}Z`);
  return rooms.length > 0 ? <path d={outlines.join('')} {...look} /> : null;
}

const Doors = memo(({ room }: { room: ChartRoom }): ReactElement[] =>
  room.doors.map((door) => <Door key={door.direction} room={room} door={door} />),
);

export interface PlanProps {
  floor: ChartFloor;
  title: string;
  here: string;
  /** False where the page has a key of its own. */
  hasKey?: boolean;
}

interface BlueprintProps extends PlanProps {
  /** Those to draw in full, if not all. */
  rooms?: ChartRoom[];
  /** Those to show as plain boxes. */
  boxes?: ChartRoom[];
}

/** One floor, as an architect would draw it. */
export const Blueprint = memo(
  ({ floor, title, here, hasKey = true, rooms = floor.rooms, boxes = [] }: BlueprintProps): ReactElement => {
    const { left, top, width, height } = sheetOf(floor);
    const sheet = { x: left, y: top, width, height };
    const visitedLast = rooms.toSorted((a, b) => Number(a.name !== null) - Number(b.name !== null));
    return (
      <svg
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
        <Boxes rooms={boxes.filter(({ name }) => name === null)} fill="none" stroke={INK.faint} strokeWidth={2} />
        <Boxes
          rooms={boxes.filter(({ name }) => name !== null)}
          fill={INK.room}
          stroke={INK.line}
          strokeWidth={5}
          cursor="pointer"
        />
        {visitedLast.map((room) => (
          <RoomOutline key={room.id} room={room} isHere={room.id === here} />
        ))}
        <g pointerEvents="none">
          {rooms.map((room) => (
            <Doors key={room.id} room={room} />
          ))}
          <Patrols guards={floor.guards} />
        </g>
        <g
          transform={`translate(${left + (width - TITLE_BLOCK.width) / 2} ${height - MARGIN - TITLE_BLOCK.height - 20})`}
        >
          <TitleBlock title={title} floor={floor.name} hasKey={hasKey} />
        </g>
      </svg>
    );
  },
);
