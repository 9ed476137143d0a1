import { addTo } from '../../../core/lists';
import type { Board, ChartGuard, Preview, Spot } from './chart-schema';
import type { Place } from './layout';
import { centreOf, HEIGHT, WIDTH } from './sheet';

/** Something that stands on the plan, in units of the sheet. */
export interface Piece extends Place {
  /** The same from turn to turn, so that it can be seen to move. */
  key: string;
  /** A `shadow` is where a guard will be, and an `echo` stands at the stairs that lead to him. */
  kind: 'thief' | 'guard' | 'shadow' | 'echo';
  guard: ChartGuard | null;
  /** For a guard: where he goes next. It is his own spot if he stays, and null if there is no telling. */
  next: Spot | null;
  spot: Spot;
  /** So many share its room that their names would run together. */
  isCrowded: boolean;
}

const WIDEST_STEP = 54;
const WIDEST_ROW = 112;
const MOST_NAMED = 4;
const ECHO_STEP = 20;
const ECHO_ROW = 26;
/** From the wall, past the stair and the disc that stands on it. */
const ECHO_INSET = 52;

type Unplaced = Omit<Piece, 'x' | 'y' | 'isCrowded'>;

function inARow(row: Unplaced[]): Piece[] {
  const step = Math.min(WIDEST_STEP, WIDEST_ROW / Math.max(1, row.length - 1));
  return row.map((piece, place) => {
    const { x, y } = centreOf(piece.spot);
    return { ...piece, x: x + (place - (row.length - 1) / 2) * step, y, isCrowded: row.length > MOST_NAMED };
  });
}

/** Echoes huddle by the corner where the stair up, or down, is drawn, and leave the room to those who are in it. */
function byTheStairs(huddle: Unplaced[]): Piece[] {
  const step = Math.min(ECHO_STEP, ECHO_ROW / Math.max(1, huddle.length - 1));
  return huddle.map((piece, place) => {
    const { x, y } = centreOf(piece.spot);
    const side = piece.guard?.stairs?.level === 'above' ? 1 : -1;
    return {
      ...piece,
      x: x + side * (WIDTH / 2 - ECHO_INSET - place * step),
      y: y + HEIGHT / 2 - 18,
      isCrowded: false,
    };
  });
}

/**
 * The pieces of one floor, side by side where they share a room. `turnsAhead` shows a later turn; `preview` has the
 * shadows stand where the guards will be after a move, which may take more than one turn.
 */
export function piecesOn(floor: string, board: Board, turnsAhead: number, preview: Preview | null): Piece[] {
  const byRoom = new Map<string, Unplaced[]>();
  const byStair = new Map<string, Unplaced[]>();
  const put = (kind: Piece['kind'], guard: ChartGuard | null, spot: Spot, next: Spot | null = null): void => {
    if (spot.floor !== floor) return;
    const piece = { key: `${kind} ${guard?.number}`, kind, guard, spot, next };
    if (kind === 'echo') addTo(byStair, `${guard?.stairs?.level} ${spot.room}`, piece);
    else addTo(byRoom, spot.room, piece);
  };
  const after = preview && preview.risk !== 'shut' ? new Map(preview.places) : null;
  put('thief', null, board.thief);
  for (const guard of board.guards) {
    const spot = guard.ahead[turnsAhead - 1] ?? (turnsAhead > 0 ? guard.ahead.at(-1) : null) ?? guard.spot;
    const next = (after ? after.get(guard.number) : guard.ahead[turnsAhead]) ?? null;
    put('guard', guard, spot, next);
    if (next && next.room !== spot.room) put('shadow', guard, next);
    if (guard.stairs && turnsAhead === 0 && next?.floor !== floor) put('echo', guard, guard.stairs.spot);
  }
  return [...[...byRoom.values()].flatMap(inARow), ...[...byStair.values()].flatMap(byTheStairs)];
}
