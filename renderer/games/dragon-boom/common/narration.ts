import { range } from '../../../core/lists';
import { capitalised, counted, listed } from '../../../core/words';
import type { Palette } from './content/palettes';
import { balloonsOn, burstBy, flightOf, type Landing, type Shot } from './rules/board';
import type { Board } from './rules/board-parts';
import { pathOf } from './rules/path';
import { type Cell, edgeOf, laneOf, type Slot } from './rules/ring';

// The board in words, for playing by ear. Rows and columns count from 1, at the top left.

export function slotInWords(size: number, slot: Slot): string {
  const edge = edgeOf(size, slot);
  return `the ${edge} of ${edge === 'top' || edge === 'bottom' ? 'column' : 'row'} ${laneOf(size, slot) + 1}`;
}

export function cellInWords(size: number, cell: Cell): string {
  return `row ${Math.floor(cell / size) + 1} column ${(cell % size) + 1}`;
}

export function contentsOf({ balloons, pieces }: Board, cell: Cell, palette: Palette): string {
  const [balloon, piece] = [balloons[cell], pieces[cell]];
  if (balloon)
    return `${palette[balloon].name} balloon${piece?.kind === 'inner' ? ` holding ${palette[piece.colour].name}` : ''}`;
  if (piece?.kind === 'lantern') return `${palette[piece.colour].name} lantern`;
  if (piece?.kind === 'mirror') return `mirror that joins top and ${piece.slant === '/' ? 'left' : 'right'}`;
  return piece?.kind ?? 'empty';
}

export function dartIn({ darts }: Board, slot: Slot, palette: Palette): string {
  const dart = darts[slot];
  return dart ? `${palette[dart].name} dart` : 'no dart';
}

export function boardInWords(board: Board, palette: Palette): string {
  const { size } = board;
  const rows = range(size).map((row) => {
    const cells = range(size).map((column) => contentsOf(board, row * size + column, palette));
    return `Row ${row + 1}: ${cells.every((each) => each === 'empty') ? 'empty' : cells.join(', ')}.`;
  });
  const darts = board.darts.flatMap((dart, slot) =>
    dart ? `${palette[dart].name} at ${slotInWords(size, slot)}` : [],
  );
  return `${size} by ${size}. ${rows.join(' ')} Darts: ${listed(darts) || 'none'}.`;
}

/** What the sight line shows. */
export function aimInWords(board: Board, slot: Slot, palette: Palette): string {
  const dart = capitalised(dartIn(board, slot, palette));
  if (!board.darts[slot]) return `${dart}.`;
  const [path, { struck }] = [pathOf(board, slot), flightOf(board, slot)];
  const placed = (cell: Cell): string => `the ${contentsOf(board, cell, palette)} at ${cellInWords(board.size, cell)}`;
  const passed = path.slice(0, struck === null ? undefined : path.indexOf(struck)).filter((cell) => board.pieces[cell]);
  const way = passed.length > 0 ? `, by ${listed(passed.map(placed))}` : '';
  return `${dart}${way}, facing ${struck === null ? 'nothing' : placed(struck)}.`;
}

function deedOf(shot: Shot, before: Board, palette: Palette): string {
  const places = (cells: Cell[]): string => listed(cells.map((cell) => cellInWords(before.size, cell)));
  const burst = (cells: Cell[]): string =>
    cells.length > 0 ? `burst ${counted(cells.length, 'balloon')}, at ${places(cells)}` : 'burst nothing';
  switch (shot.kind) {
    case 'burst':
      return burst(shot.cells);
    case 'blast':
      return `set off ${counted(shot.firecrackers.length, 'firecracker')}, which ${burst(shot.cells)}`;
    case 'stopped-fan':
      return `stopped the fan at ${places([shot.cell])}`;
    case 'mismatch':
      return `struck the ${palette[shot.balloon].name} balloon at ${places([shot.cell])}, and burst nothing`;
    case 'wasted':
      return 'hit nothing';
  }
}

export function shotInWords(before: Board, { shot, rises, board }: Landing, palette: Palette): string {
  const place = (cell: Cell): string => cellInWords(before.size, cell);
  const dyed = `put out ${counted(shot.lanterns.length, 'lantern')}, turned ${palette[shot.dart].name}, and `;
  const freed = burstBy(shot).flatMap((cell) => {
    const piece = before.pieces[cell];
    return piece?.kind === 'inner'
      ? `The ${palette[piece.colour].name} balloon inside is freed at ${place(cell)}.`
      : [];
  });
  return [
    `The ${dartIn(before, shot.slot, palette)} ${shot.lanterns.length > 0 ? dyed : ''}${deedOf(shot, before, palette)}.`,
    ...freed,
    ...rises.map(({ to }) => `The ${contentsOf(board, to, palette)} rose to ${place(to)}.`),
    `${counted(balloonsOn(board), 'balloon')} and ${counted(board.darts.filter(Boolean).length, 'dart')} left.`,
  ].join(' ');
}

export const undoInWords = (shots: number): string =>
  shots > 0 ? `Back to ${counted(shots, 'shot')}.` : 'Back to the start.';

export const rereadingInWords = (key: string): string => `Press ${key} to hear the board again.`;
