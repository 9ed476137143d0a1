import { memo, type ReactElement, type ReactNode, type SVGProps } from 'react';
import { grouped } from '../../../../core/words';
import type { ChartFloor, ChartRoom } from '../../map/chart-schema';
import { centreOf, HEIGHT, sheetOf, TITLE_BLOCK, WIDTH } from '../../map/sheet';
import { Door } from './doors';
import { Rounds } from './rounds';
import { Flag, HALO, HereMark, INK, LEGEND, Mask, WayOut } from './symbols';

const cut = (text: string, length: number): string =>
  [...text].length > length ? `${[...text].slice(0, length - 1).join('')}…` : text;

const floorInk = ({ isDark }: ChartRoom, isHere: boolean): string => (isDark ? INK.dark : isHere ? INK.here : INK.room);

function nameLines(name: string): string[] {
  const [, first, second] = (name.length > 14 && /^(.{1,14})\s+(.+)$/su.exec(name)) || [];
  return (first && second ? [first, second] : [name]).map((line) => cut(line, 16));
}

/** The first two things in a room, and how many more there are. */
function contentLines({ contents, unlisted }: ChartRoom): string[] {
  const more = contents.length + unlisted > 2 ? ` +${grouped(contents.length + unlisted - 2)}` : '';
  return contents.slice(0, 2).map((line, row) => (row === 1 ? cut(line, 23 - more.length) + more : cut(line, 23)));
}

/** Its name is at the top and its things at the bottom, which leaves the middle to the pieces. */
const RoomOutline = memo(({ room, isHere }: { room: ChartRoom; isHere: boolean }): ReactElement => {
  const { x, y } = centreOf(room);
  const box = { x: -WIDTH / 2, y: -HEIGHT / 2, width: WIDTH, height: HEIGHT };
  if (room.name === null)
    return <rect {...box} transform={`translate(${x} ${y})`} fill="none" stroke={INK.faint} strokeDasharray="5 5" />;

  const names = nameLines(room.name);
  const halo = { ...HALO, stroke: floorInk(room, isHere), strokeOpacity: 0.85 };
  return (
    <g transform={`translate(${x} ${y})`} data-room={room.id} data-here={isHere || undefined}>
      <title>
        {[room.name, ...room.contents, ...(room.unlisted > 0 ? [`and ${grouped(room.unlisted)} more`] : [])].join('\n')}
      </title>
      <rect {...box} fill="#fff" fillOpacity={0} stroke={INK.line} strokeWidth={5} />
      {[...names.entries()].map(([row, line]) => (
        <text {...halo} key={row} y={row * 16 - 26 - names.length * 7} fontSize={18} fontWeight={700} fill={INK.line}>
          {line}
        </text>
      ))}
      {[...contentLines(room).entries()].map(([row, line]) => (
        <text {...halo} key={row} y={44 + row * 14} fontSize={14.5} fill={/^[!?◆] /.test(line) ? INK.brass : INK.note}>
          {line}
        </text>
      ))}
      <g transform={`translate(${20 - WIDTH / 2} ${18 - HEIGHT / 2})`}>
        {room.isWayOut ? <WayOut /> : room.checkpoint && <Flag />}
      </g>
      <g transform={`translate(${WIDTH / 2 - 21} ${16 - HEIGHT / 2})`}>{room.canHide && <Mask />}</g>
    </g>
  );
});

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

/** Any number of rooms as one shape, which costs the page next to nothing. */
function Boxes({ rooms, ...look }: { rooms: ChartRoom[] } & SVGProps<SVGPathElement>): ReactElement | null {
  const outlines = rooms.map(({ x, y }) => `M${x * WIDTH} ${y * HEIGHT}h${WIDTH}v${HEIGHT}h${-WIDTH}Z`);
  return rooms.length > 0 ? <path d={outlines.join('')} {...look} /> : null;
}

const Doors = memo(({ room }: { room: ChartRoom }): ReactElement[] =>
  room.doors.map((door) => <Door key={door.direction} room={room} door={door} />),
);

/** The border, the compass and the title block, which make a drawing a sheet that can stand by itself. */
function Mount({ floor, title }: { floor: ChartFloor; title: string }): ReactElement {
  const { left, top, width, height } = sheetOf(floor);
  return (
    <>
      <pattern id="squares" width={20} height={20} patternUnits="userSpaceOnUse">
        <path d="M0 20V0H20" fill="none" stroke={INK.line} strokeOpacity={0.1} />
      </pattern>
      <rect x={left} y={top} width={width} height={height} fill={INK.paper} />
      <rect x={left + 8} y={top + 8} width={width - 16} height={height - 16} fill="url(#squares)" stroke={INK.faint} />
      <g transform={`translate(${left + width - 28} ${top + 36})`} fill={INK.line}>
        <path d="M0 -6 8 20 0 14 -8 20Z" />
        <text y={-11} fontSize={17}>
          N
        </text>
      </g>
      <g transform={`translate(${left + (width - TITLE_BLOCK.width) / 2} ${top + height - TITLE_BLOCK.height - 20})`}>
        <TitleBlock title={title} floor={floor.name} />
      </g>
    </>
  );
}

export interface DrawingProps {
  floor: ChartFloor;
  title: string;
  here: string;
  /** False where the page has a key and paper of its own. */
  hasKey?: boolean;
  /** The number of a guard whose round is to stand out. */
  chosenRound?: number | null;
  /** Drawn on the floors, under the walls and the words. */
  beneath?: ReactNode;
  /** The pieces. Without any, the room that is `here` is marked. */
  children?: ReactNode;
}

interface BlueprintProps extends DrawingProps {
  /** Those to draw in full, if not all. */
  rooms?: ChartRoom[];
  /** Those to show as plain boxes. */
  boxes?: ChartRoom[];
}

/** One floor, as an architect would draw it. */
export const Blueprint = memo((props: BlueprintProps): ReactElement => {
  const {
    floor,
    title,
    here,
    hasKey = true,
    chosenRound = null,
    beneath,
    children,
    rooms = floor.rooms,
    boxes = [],
  } = props;
  const { left, top, width, height } = sheetOf(floor, hasKey);
  const known = rooms.filter(({ name }) => name !== null);
  const marked = children ? undefined : known.find(({ id }) => id === here);
  return (
    <svg
      viewBox={`${left} ${top} ${width} ${height}`}
      role="img"
      aria-label={`Plan of ${floor.name}`}
      fontFamily="Alegreya, Georgia, serif"
      textAnchor="middle"
    >
      {hasKey && <Mount floor={floor} title={title} />}
      <Boxes rooms={known} fill={INK.shadow} transform="translate(7 9)" />
      <Boxes rooms={boxes.filter(({ name }) => name === null)} fill="none" stroke={INK.faint} strokeWidth={2} />
      <Boxes
        rooms={boxes.filter(({ name }) => name !== null)}
        fill={INK.room}
        stroke={INK.line}
        strokeWidth={5}
        cursor="pointer"
      />
      {[INK.room, INK.here, INK.dark].map((ink) => (
        <Boxes key={ink} rooms={known.filter((room) => floorInk(room, room.id === here) === ink)} fill={ink} />
      ))}
      <Rounds rounds={floor.rounds} chosen={chosenRound} />
      {beneath}
      {[...rooms.filter(({ name }) => name === null), ...known].map((room) => (
        <RoomOutline key={room.id} room={room} isHere={room.id === here} />
      ))}
      <g pointerEvents="none">
        {rooms.map((room) => (
          <Doors key={room.id} room={room} />
        ))}
        {marked && (
          <g transform={`translate(${centreOf(marked).x} ${centreOf(marked).y})`}>
            <HereMark />
          </g>
        )}
        {children}
      </g>
    </svg>
  );
});
