import { at } from '../../../../core/lists';
import type { Palette } from '../content/palettes';
import { colourAfter, flightOf } from '../rules/board';
import type { Board } from '../rules/board-parts';
import { cellCentre, headingOf, moved, reflected, type Vector } from '../rules/geometry';
import { pathOf } from '../rules/path';
import { blastOf } from '../rules/pieces';
import type { Cell, Slot } from '../rules/ring';
import { drawBrackets, drawDots, inkOf, type Pen } from './effects';
import { cellPoint, cellWidth, slotPoint, toCanvas } from './layout';

const SIGHT = 0xfff3c4;
/** In cells, from the middle of the last one crossed. */
const OVERSHOOT = 0.42;

interface Leg {
  from: Vector;
  to: Vector;
  /** Those passed before it. */
  lanterns: Cell[];
}

/** A dart's way to `struck`, or off the board, in straight legs that end at each mirror and lantern. */
export function legsOf(board: Board, slot: Slot, struck: Cell | null): Leg[] {
  const { size } = board;
  const path = pathOf(board, slot);
  const legs: Leg[] = [];
  let [from, heading, lanterns] = [slotPoint(size, slot), headingOf(size, slot), [] as Cell[]];
  for (const cell of path) {
    const [piece, to] = [board.pieces[cell], cellPoint(size, cell)];
    if (cell === struck) return [...legs, { from, to, lanterns }];
    if (piece?.kind !== 'mirror' && (piece?.kind !== 'lantern' || lanterns.includes(cell))) continue;
    legs.push({ from, to, lanterns });
    from = to;
    if (piece.kind === 'mirror') heading = reflected(heading, piece.slant);
    else lanterns = [...lanterns, cell];
  }
  const last = cellCentre(size, at(path, path.length - 1));
  return [...legs, { from, to: toCanvas(size, moved(last, heading, OVERSHOOT)), lanterns }];
}

/** The whole path of the dart in `slot`, in its new colour beyond a lantern, and brackets on what it would strike. */
export function drawSightLine(
  { under, over }: { under: Pen; over: Pen },
  board: Board,
  slot: Slot,
  palette: Palette,
  phase: number,
): void {
  const { struck } = flightOf(board, slot);
  for (const { from, to, lanterns } of legsOf(board, slot, struck)) {
    const ink = lanterns.length > 0 ? inkOf(palette[colourAfter(board, slot, lanterns)].light) : SIGHT;
    drawDots(under, from, to, ink, phase);
  }
  if (struck === null) return;
  const blasted = board.pieces[struck]?.kind === 'firecracker' ? blastOf(board, struck).cells : [];
  for (const cell of [struck, ...blasted])
    drawBrackets(over, cellPoint(board.size, cell), cellWidth(board.size) * 0.92, SIGHT);
}
