import type { TurnHost } from '../../../../platform/hosted-mode';
import { HostedMode } from '../../../../platform/hosted-mode';
import { entryOf, fieldOf } from '../../../../platform/stored';
import { PUZZLES } from '../../common/hosting';
import type { PuzzleState, Puzzling } from '../../common/mode';
import { starsEarned } from '../../common/mode';
import { boardOf } from '../../common/rules/board-code';
import { storedProgress } from '../../documents';
import { isRiddle, type MapBoard } from './rules/riddles';
import { afterClearing } from './rules/road';

const storedRoad = storedProgress.field('road');

/** Each board keeps an attempt of its own, so that trying another costs nothing. */
export function openRoadBoard(board: MapBoard): TurnHost<Puzzling> {
  if (!isRiddle(board)) void storedRoad.set({ ...storedRoad.value, lastBoard: board.number });
  const slot = entryOf(fieldOf(storedRoad, 'attempts'), board.number);
  // A later version may put another board at this stop.
  if (slot.value && slot.value.code !== board.code) void slot.set(null);
  const record = (end: PuzzleState): Promise<void> =>
    storedRoad.set(afterClearing(storedRoad.value, board, starsEarned(end, board.par) ?? 0));
  return new HostedMode({ ...PUZZLES, slot, record }).open(boardOf(board.code));
}
