import type { ReactElement } from 'react';
import { grouped } from '../../../../../core/words';
import { classes } from '../../../../../ui/format';
import type { Place } from '../../../map/layout';
import { centreOf, HEIGHT, WIDTH } from '../../../map/sheet';
import type { Room } from '../../../world/model';
import { useEditing } from '../editing';
import { contentsOf, LOOKS } from '../pieces';

const ROWS = 3;
const ROW = 21;
const NAME_LINE = 15;
const BOX = { x: -WIDTH / 2, y: -HEIGHT / 2, width: WIDTH, height: HEIGHT };

export const cut = (text: string, length: number): string =>
  [...text].length > length ? `${[...text].slice(0, length - 1).join('')}…` : text;

const widthOfRow = (words: string): number => Math.min(136, 38 + 8.4 * words.length);

function linesOfName(name: string): string[] {
  const [, first, second] = (name.length > NAME_LINE && /^(.{1,15})\s+(.+)$/su.exec(name)) || [];
  return (first && second ? [first, second] : [name]).map((line) => cut(line, NAME_LINE));
}

/** Each icon is drawn once, and used wherever it is needed. */
export const ICONS = (
  <defs>
    {Object.entries(LOOKS).map(([look, { icon }]) => (
      // biome-ignore lint/security/noDangerouslySetInnerHtml: only icons bundled with the app come here.
      <g key={look} id={`piece-${look}`} fontSize={16} dangerouslySetInnerHTML={{ __html: icon }} />
    ))}
  </defs>
);

function Tag({ words, x, kind }: { words: string; x: number; kind: string }): ReactElement {
  const width = 10 + 6.6 * words.length;
  return (
    <g className={`tag ${kind}`} transform={`translate(${x - (Math.sign(x) * width) / 2} ${15 - HEIGHT / 2})`}>
      <rect x={-width / 2} y={-9} width={width} height={18} rx={3} />
      <text y={5}>{words}</text>
    </g>
  );
}

interface RoomBoxProps {
  room: Room;
  place: Place;
  isWayOut: boolean;
  trouble: 'error' | 'warning' | undefined;
}

export function RoomBox({ room, place, isWayOut, trouble }: RoomBoxProps): ReactElement {
  const { world, selection, select, walker } = useEditing();
  const { x, y } = centreOf(place);
  const isHere = selection.room === room.id;
  const contents = contentsOf(world, room);
  const names = linesOfName(room.name);
  const rows = ROWS + 1 - names.length;
  const shown = contents.slice(0, contents.length > rows ? rows - 1 : rows);
  const widest = Math.max(0, ...shown.map(({ name }) => widthOfRow(cut(name, 14))));
  // The baseline of the name's last line.
  const top = 5 + (names.length - 1) * 9 - Math.min(rows, contents.length) * 9.5;
  return (
    <g
      className={classes('room', room.darkIf && 'dark')}
      transform={`translate(${x} ${y})`}
      data-room={room.id}
      data-here={isHere || undefined}
    >
      <title>{[room.name, ...contents.slice(0, 20).map(({ name }) => name)].join('\n')}</title>
      <rect {...BOX} />
      {[...names.entries()].map(([line, words]) => (
        <text
          key={line}
          className="name"
          y={top - 19 * (names.length - 1 - line)}
          fontSize={room.name.length > 12 ? 18 : 22}
        >
          {words}
        </text>
      ))}
      {[...shown.entries()].map(([row, { look, name, selection: its }]) => {
        const [words, isChosen] = [cut(name, 14), JSON.stringify(its) === JSON.stringify(selection)];
        return (
          // biome-ignore lint/a11y/noStaticElementInteractions: the room's form lists the same things, as buttons.
          <g
            key={row}
            className={classes('content', `is-${look}`, isChosen && 'chosen')}
            transform={`translate(${4 - widest / 2} ${top + 7 + row * ROW})`}
            onClick={(event) => {
              if (!isHere || walker) return;
              event.stopPropagation();
              select(its);
            }}
          >
            <rect x={-4} width={widthOfRow(words)} height={ROW} rx={4} />
            <use href={`#piece-${look}`} y={1} />
            <text x={23} y={16}>
              {words}
            </text>
          </g>
        );
      })}
      {contents.length > shown.length && (
        <text className="more" y={top + 23 + shown.length * ROW}>
          and {grouped(contents.length - shown.length)} more
        </text>
      )}
      {world.start === room.id && <Tag words="Start" kind="start" x={6 - WIDTH / 2} />}
      {isWayOut && <Tag words="Way out" kind="out" x={WIDTH / 2 - 6} />}
      {trouble && (
        <g
          className={`trouble ${trouble}`}
          transform={`translate(${WIDTH / 2 - 17} ${(isWayOut ? 40 : 18) - HEIGHT / 2})`}
        >
          <path d="M0 -11 12 10H-12Z" />
          <text y={8}>!</text>
        </g>
      )}
    </g>
  );
}
