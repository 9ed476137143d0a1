import { addTo } from '../../../core/lists';
import type { Board, ChartGuard, Preview, Spot } from './chart-schema';
import type { Place } from './layout';
import { centreOf } from './sheet';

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
}

const WIDEST_STEP = 54;
const WIDEST_ROW = 112;

/**
 * The pieces of one floor, side by side where they share a room. `turnsAhead` shows a later turn; `preview` has the
 * shadows stand where the guards will be after a move, which may take more than one turn.
 */
export function piecesOn(floor: string, board: Board, turnsAhead: number, preview: Preview | null): Piece[] {
  const byRoom = new Map<string, Omit<Piece, 'x' | 'y'>[]>();
  const put = (kind: Piece['kind'], guard: ChartGuard | null, spot: Spot, next: Spot | null = null): void => {
    if (spot.floor === floor) addTo(byRoom, spot.room, { key: `${kind} ${guard?.number}`, kind, guard, spot, next });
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
  return [...byRoom.values()].flatMap((row) => {
    const step = Math.min(WIDEST_STEP, WIDEST_ROW / Math.max(1, row.length - 1));
    return row.map((piece, place) => {
      const { x, y } = centreOf(piece.spot);
      return { ...piece, x: x + (place - (row.length - 1) / 2) * step, y };
    });
  });
}
