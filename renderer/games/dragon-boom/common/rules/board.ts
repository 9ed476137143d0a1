import { at } from '../../../../core/lists';
import type { Board, Colour } from './board-parts';
import { pathOf } from './path';
import { afterRises, blastOf, type Rise, risesOn, stopsADart } from './pieces';
import type { Cell, Slot } from './ring';

/** What a dart met on its way. */
export interface Flight {
  /** Those that it passed through, in order. */
  lanterns: Cell[];
  struck: Cell | null;
}

/** `dart` is the colour that it arrived with. */
export type Shot = { slot: Slot; dart: Colour; lanterns: Cell[] } & (
  | { kind: 'burst'; cells: Cell[] }
  | { kind: 'blast'; cells: Cell[]; firecrackers: Cell[] }
  | { kind: 'stopped-fan'; cell: Cell }
  | { kind: 'mismatch'; cell: Cell; balloon: Colour }
  | { kind: 'wasted' }
);

export interface Landing {
  board: Board;
  shot: Shot;
  rises: Rise[];
}

export function plainBoard(size: number, balloons: Board['balloons'], darts: Board['darts']): Board {
  return { size, balloons, pieces: balloons.map(() => null), darts };
}

export function flightOf(board: Board, slot: Slot): Flight {
  const lanterns: Cell[] = [];
  for (const cell of pathOf(board, slot)) {
    if (stopsADart(board, cell)) return { lanterns, struck: cell };
    if (board.pieces[cell]?.kind === 'lantern' && !lanterns.includes(cell)) lanterns.push(cell);
  }
  return { lanterns, struck: null };
}

/** The colour of the dart in `slot` once it has passed these lanterns. */
export function colourAfter({ darts, pieces }: Board, slot: Slot, lanterns: Cell[]): Colour {
  const last = lanterns.length > 0 ? pieces[at(lanterns, lanterns.length - 1)] : null;
  const colour = last?.kind === 'lantern' ? last.colour : darts[slot];
  if (!colour) throw new Error(`Slot ${slot} holds no dart`);
  return colour;
}

/** The balloons that burst when `struck` does: it, and those of its colour that follow unbroken along the path. */
function chainFrom(board: Board, slot: Slot, struck: Cell): Cell[] {
  const path = pathOf(board, slot);
  const chain: Cell[] = [];
  for (const cell of path.slice(path.indexOf(struck))) {
    if (board.pieces[cell]?.kind === 'mirror') continue;
    if (board.balloons[cell] !== board.balloons[struck] || chain.includes(cell)) break;
    chain.push(cell);
  }
  return chain;
}

function shotOf(board: Board, slot: Slot, { lanterns, struck }: Flight): Shot {
  const dart = colourAfter(board, slot, lanterns);
  if (struck === null) return { kind: 'wasted', slot, dart, lanterns };
  const balloon = board.balloons[struck];
  if (balloon === dart) return { kind: 'burst', slot, dart, lanterns, cells: chainFrom(board, slot, struck) };
  if (balloon) return { kind: 'mismatch', slot, dart, lanterns, cell: struck, balloon };
  return board.pieces[struck]?.kind === 'fan'
    ? { kind: 'stopped-fan', slot, dart, lanterns, cell: struck }
    : { kind: 'blast', slot, dart, lanterns, ...blastOf(board, struck) };
}

export function burstBy(shot: Shot): Cell[] {
  return shot.kind === 'burst' || shot.kind === 'blast' ? shot.cells : [];
}

export function fixturesUsedBy(shot: Shot): Cell[] {
  if (shot.kind === 'blast') return [...shot.lanterns, ...shot.firecrackers];
  return shot.kind === 'stopped-fan' ? [...shot.lanterns, shot.cell] : shot.lanterns;
}

/** Whether a shot loses nothing but its dart, and changes what the others face. It need not burst anything. */
export function isUseful(shot: Shot): boolean {
  return shot.kind === 'wasted' ? shot.lanterns.length > 0 : shot.kind !== 'mismatch';
}

function landingOf(before: Board, shot: Shot): Landing {
  const [balloons, pieces] = [[...before.balloons], [...before.pieces]];
  const board = { size: before.size, balloons, pieces, darts: before.darts.with(shot.slot, null) };
  for (const cell of fixturesUsedBy(shot)) pieces[cell] = null;
  for (const cell of burstBy(shot)) {
    const inner = pieces[cell];
    balloons[cell] = inner?.kind === 'inner' ? inner.colour : null;
    pieces[cell] = null;
  }
  const rises = risesOn(board);
  return { board: afterRises(board, rises), shot, rises };
}

/** What follows from the flight of the dart in `slot`. */
export function land(board: Board, slot: Slot, flight: Flight): Landing {
  return landingOf(board, shotOf(board, slot, flight));
}

/** A whole shot, with no time in flight. An empty slot fires nothing. */
export function shoot(board: Board, slot: Slot): Landing | null {
  return board.darts[slot] ? land(board, slot, flightOf(board, slot)) : null;
}

function aimedFrom(board: Board, slot: Slot): Shot | null {
  return board.darts[slot] ? shotOf(board, slot, flightOf(board, slot)) : null;
}

/** Every useful shot on offer, clockwise from the top left. */
export function usefulShots(board: Board): Landing[] {
  const landings: Landing[] = [];
  for (let slot = 0; slot < board.darts.length; slot++) {
    const shot = aimedFrom(board, slot);
    if (shot && isUseful(shot)) landings.push(landingOf(board, shot));
  }
  return landings;
}

export function canPop(board: Board, slot: Slot): boolean {
  return aimedFrom(board, slot)?.kind === 'burst';
}

/** A double balloon counts as two. */
export function balloonsOn({ balloons, pieces }: Board): number {
  return balloons.filter(Boolean).length + pieces.filter((piece) => piece?.kind === 'inner').length;
}

export function isCleared(board: Board): boolean {
  return board.balloons.every((balloon) => balloon === null);
}

/** Only a useful shot changes what a dart faces, so a board with none on offer never has one again. */
export function isStuck(board: Board): boolean {
  return !isCleared(board) && usefulShots(board).length === 0;
}
