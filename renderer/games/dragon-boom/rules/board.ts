import { at } from '../../../core/lists';
import { type Cell, lineOf, type Slot } from './ring';

export const COLOURS = ['R', 'G', 'B', 'Y'] as const;
export type Colour = (typeof COLOURS)[number];

export interface Board {
  readonly size: number;
  /** By cell; null once burst. */
  readonly balloons: readonly (Colour | null)[];
  /** By slot; null once fired. */
  readonly darts: readonly (Colour | null)[];
}

export type Shot = { slot: Slot; dart: Colour } & (
  | { kind: 'burst'; cells: Cell[] }
  | { kind: 'mismatch'; cell: Cell; balloon: Colour }
  | { kind: 'wasted' }
);

export interface Landing {
  board: Board;
  shot: Shot;
}

/** The first balloon in a slot's line of fire. */
export function targetOf(board: Board, slot: Slot): Cell | null {
  return lineOf(board.size, slot).find((cell) => board.balloons[cell]) ?? null;
}

/** The balloons that burst when `struck` does: it, and the touching ones of its colour along the dart's line. */
export function chainFrom(size: number, balloons: readonly unknown[], slot: Slot, struck: Cell): Cell[] {
  const line = lineOf(size, slot);
  const onward = line.slice(line.indexOf(struck));
  const stop = onward.findIndex((cell) => balloons[cell] !== balloons[struck]);
  return stop === -1 ? onward : onward.slice(0, stop);
}

/** What follows from the dart in `slot` striking a balloon, or nothing. */
export function land(board: Board, slot: Slot, struck: Cell | null): Landing {
  const dart = at(board.darts, slot);
  if (!dart) throw new Error(`Slot ${slot} holds no dart`);
  const spent = { ...board, darts: board.darts.with(slot, null) };
  const balloon = struck === null ? null : board.balloons[struck];
  if (struck === null || !balloon) return { board: spent, shot: { kind: 'wasted', slot, dart } };
  if (balloon !== dart) return { board: spent, shot: { kind: 'mismatch', slot, dart, cell: struck, balloon } };

  const cells = chainFrom(board.size, board.balloons, slot, struck);
  const balloons = board.balloons.map((colour, cell) => (cells.includes(cell) ? null : colour));
  return { board: { ...spent, balloons }, shot: { kind: 'burst', slot, dart, cells } };
}

/** A whole shot, with no time in flight. An empty slot fires nothing. */
export function shoot(board: Board, slot: Slot): Landing | null {
  return board.darts[slot] ? land(board, slot, targetOf(board, slot)) : null;
}

export function canPop(board: Board, slot: Slot): boolean {
  const target = targetOf(board, slot);
  return target !== null && board.balloons[target] === board.darts[slot];
}

export function isCleared(board: Board): boolean {
  return board.balloons.every((balloon) => balloon === null);
}

/** Only a burst changes what a dart faces, so a board with no burst on offer never has one again. */
export function isStuck(board: Board): boolean {
  return !isCleared(board) && board.darts.every((_, slot) => !canPop(board, slot));
}
