import './still-board.css';
import { type CSSProperties, memo, type ReactElement } from 'react';
import frame from '../../../../../assets/art/dragon-boom/frame.svg';
import { svgUrl } from '../../../../ui/format';
import type { Palette } from '../content/palettes';
import type { Board } from '../rules/board-parts';
import type { Vector } from '../rules/geometry';
import { fixtureAt } from '../rules/pieces';
import { type Cell, edgeOf, type Slot } from '../rules/ring';
import { balloonSvg, dartSvg } from '../scene/art';
import { fixtureSvg } from '../scene/fixture-art';
import { CANVAS, cellPoint, cellWidth, slotPoint } from '../scene/layout';
import { usePalette } from './pieces';

/** In canvas units: a little less than the frame's rail is wide. */
const DART_WIDTH = 112;

function boxAt({ x, y }: Vector, width: number): CSSProperties {
  const share = (units: number): string => `${(100 * units) / CANVAS}%`;
  return { left: share(x - width / 2), top: share(y - width / 2), width: share(width), height: share(width) };
}

export const cellBox = (size: number, cell: Cell): CSSProperties => boxAt(cellPoint(size, cell), cellWidth(size));
export const slotBox = (size: number, slot: Slot): CSSProperties => boxAt(slotPoint(size, slot), DART_WIDTH);

export function cellPicture(board: Board, cell: Cell, palette: Palette): string | null {
  const [balloon, piece, fixture] = [board.balloons[cell], board.pieces[cell], fixtureAt(board, cell)];
  if (balloon) return svgUrl(balloonSvg(balloon, palette, piece?.kind === 'inner' ? piece.colour : undefined));
  return fixture && svgUrl(fixtureSvg(fixture, palette));
}

export function slotPicture({ size, darts }: Board, slot: Slot, palette: Palette): string | null {
  const dart = darts[slot];
  return dart ? svgUrl(dartSvg(dart, palette, edgeOf(size, slot))) : null;
}

/** A board that is looked at and not played, so it needs no canvas. It fills the width that it is given. */
export const StillBoard = memo(function StillBoard({ board }: { board: Board }): ReactElement {
  const palette = usePalette();
  const pictures = [
    ...board.balloons.map((_, cell) => [cellPicture(board, cell, palette), cellBox(board.size, cell)] as const),
    ...board.darts.map((_, slot) => [slotPicture(board, slot, palette), slotBox(board.size, slot)] as const),
  ];
  return (
    <span className="boom-still" style={{ backgroundImage: `url("${frame}")` }}>
      {[...pictures.entries()].map(([place, [art, box]]) => art && <img key={place} src={art} style={box} alt="" />)}
    </span>
  );
});
