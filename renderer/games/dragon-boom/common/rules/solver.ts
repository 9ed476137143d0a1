import { isCleared, usefulShots } from './board';
import type { Board, Colour } from './board-parts';
import { hasPieces } from './pieces';
import { lineOf, type Slot } from './ring';

export interface Advice {
  /** Shots to take back before the board can be won. */
  undos: number;
  /** The fewest shots that win from there. */
  solution: Slot[];
}

const COLOUR_DIGITS = { R: 1, G: 2, B: 3, Y: 4 };

/** Tells apart the positions of one board. A fixture can only go, so it is enough to know that it is there. */
export function positionKey({ balloons, pieces, darts }: Board): string {
  const digits = balloons.map((balloon, cell) => {
    const piece = pieces[cell];
    const held = piece?.kind === 'inner' ? COLOUR_DIGITS[piece.colour] : Number(piece !== null);
    return (balloon ? COLOUR_DIGITS[balloon] : 0) + 5 * held;
  });
  for (const dart of darts) digits.push(dart ? 1 : 0);
  return String.fromCharCode(...digits);
}

/**
 * With no pieces, a dart can only burst its own colour in its own line. Those that have none left there are dropped, so
 * that boards which differ only in them are one. Null if a balloon has no dart left.
 */
function withoutIdleDarts(board: Board): Board | null {
  const stranded = [...board.balloons];
  const darts = board.darts.map((dart, slot) => {
    const prey = dart ? lineOf(board.size, slot).filter((cell) => board.balloons[cell] === dart) : [];
    for (const cell of prey) stranded[cell] = null;
    return prey.length > 0 ? dart : null;
  });
  return stranded.some(Boolean) ? null : { ...board, darts };
}

/**
 * With no pieces, a shot takes no more than one unbroken run of a colour, across or down. So balloons that share no run
 * with one another need a shot each.
 */
function shotsAtLeast({ size, balloons }: Board): number {
  const downRunIsTaken: boolean[] = [];
  let acrossRunIsTaken = false;
  let shots = 0;
  for (const [cell, balloon] of balloons.entries()) {
    const column = cell % size;
    if (column === 0 || balloon !== balloons[cell - 1]) acrossRunIsTaken = false;
    if (balloon !== balloons[cell - size]) downRunIsTaken[column] = false;
    if (!balloon || acrossRunIsTaken || downRunIsTaken[column]) continue;
    acrossRunIsTaken = downRunIsTaken[column] = true;
    shots++;
  }
  return shots;
}

/** Settles a large board with no search: some balloon has a colour that no dart has or can take, and nothing can blast it. */
function lacksAColour({ balloons, pieces, darts }: Board): boolean {
  if (pieces.some((piece) => piece?.kind === 'firecracker')) return false;
  const coloursOf = (kind: 'inner' | 'lantern'): Colour[] =>
    pieces.flatMap((piece) => (piece?.kind === kind ? piece.colour : []));
  const toHand = [...darts, ...coloursOf('lantern')];
  return [...balloons, ...coloursOf('inner')].some((colour) => colour && !toHand.includes(colour));
}

/**
 * A*, which tries only useful shots, since no other ever helps. If it fails, all that it saw joins `hopeless`. Undefined
 * if it gives up, having seen `most` positions.
 */
function search(start: Board, hopeless: Set<string>, most = Infinity): Slot[] | null | undefined {
  if (lacksAColour(start)) return null;
  const fewestTo = new Map<string, number>();
  const waitingByBound: { board: Board; shots: Slot[] }[][] = [];
  let bound = 0;

  const consider = (reached: Board, shots: Slot[]): void => {
    const isPlain = !hasPieces(reached);
    const board = isPlain ? withoutIdleDarts(reached) : reached;
    if (!board) return;
    const key = positionKey(board);
    if (hopeless.has(key) || (fewestTo.get(key) ?? Infinity) <= shots.length) return;
    fewestTo.set(key, shots.length);
    const atLeast = Math.max(bound, shots.length + (isPlain ? shotsAtLeast(board) : 0));
    waitingByBound[atLeast] ??= [];
    waitingByBound[atLeast].push({ board, shots });
  };

  consider(start, []);
  for (; bound < waitingByBound.length; bound++) {
    for (let next = waitingByBound[bound]?.pop(); next; next = waitingByBound[bound]?.pop()) {
      if (isCleared(next.board)) return next.shots;
      if (fewestTo.size > most) return undefined;
      for (const { board, shot } of usefulShots(next.board).reverse()) consider(board, [...next.shots, shot.slot]);
    }
  }
  for (const key of fewestTo.keys()) hopeless.add(key);
  return null;
}

/** The fewest shots that clear a board. */
export function fewestShots(board: Board): Slot[] | null {
  return search(board, new Set()) ?? null;
}

/** The same, or undefined if `most` positions are not enough to tell. */
export function fewestShotsWithin(board: Board, most: number): Slot[] | null | undefined {
  return search(board, new Set(), most);
}

/** `boards` runs from the present back to the start. Null when not even the start can be won. */
export function advise(boards: Board[]): Advice | null {
  const hopeless = new Set<string>();
  for (const [undos, board] of boards.entries()) {
    const solution = search(board, hopeless);
    if (solution) return { undos, solution };
  }
  return null;
}

export function starsFor(shots: number, par: number): number {
  if (shots <= par) return 3;
  return shots <= par + 2 ? 2 : 1;
}
