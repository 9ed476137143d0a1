import type { Trophy } from '../../../../core/trophies';
import { LONG_CHAIN, TROPHIES } from '../content/trophies';
import type { Shot } from './board';
import type { Board } from './board-parts';
import { pathOf } from './path';

function mirrorsPassed(board: Board, { slot, cells }: Extract<Shot, { kind: 'burst' }>): number {
  const path = pathOf(board, slot);
  const flown = path.slice(0, Math.max(...cells.map((cell) => path.indexOf(cell))));
  return flown.filter((cell) => board.pieces[cell]?.kind === 'mirror').length;
}

export function trophiesForShot(before: Board, shot: Shot): Trophy[] {
  return TROPHIES.where({
    pearls: shot.kind === 'burst' && shot.cells.length >= LONG_CHAIN,
    mirror: shot.kind === 'burst' && mirrorsPassed(before, shot) >= 2,
    firecracker: shot.kind === 'blast' && shot.firecrackers.length >= 2,
  });
}
