import { canPop, isStuck, shoot } from '../../../renderer/games/dragon-boom/common/rules/board';
import { PROGRESS } from '../../../renderer/games/dragon-boom/contract';
import { BoomPlayer } from '../../../scripts/drive/boom-player';

export const RETURNING_PLAYER = { ...PROGRESS.initial, knowsTheRule: true };

export async function openBoom(arcade, ...switches) {
  arcade.write('dragon-boom.json', PROGRESS.format.encode(RETURNING_PLAYER));
  const page = await arcade.start(...switches);
  await arcade.press('Dragon Boom', 'Against the clock');
  await arcade.button('Practice').waitFor();
  return page;
}

export async function startRound(arcade, button) {
  await arcade.press(button);
  return BoomPlayer.atTheBoard(arcade.page);
}

export const wrongShot = (board) => board.darts.findIndex((_, slot) => !canPop(board, slot));

/** Good shots that leave no dart anything to burst. */
export function deadEnd(board) {
  if (isStuck(board)) return [];
  for (const slot of board.darts.keys()) {
    const rest = canPop(board, slot) && deadEnd(shoot(board, slot).board);
    if (rest) return [slot, ...rest];
  }
  return null;
}
