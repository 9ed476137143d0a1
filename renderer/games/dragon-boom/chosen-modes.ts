import { Host } from '../../platform/host';
import { entryOf, fieldOf, type Slot } from '../../platform/stored';
import type { PracticeSnapshot } from './contract';
import { dailyBoards } from './days';
import { storedProgress } from './documents';
import { practiceMode } from './modes';
import { boardOf } from './rules/board-code';
import type { DailyBoard } from './rules/daily';
import { afterClearing, type ChosenBoard, type RoadBoard } from './rules/road';
import { newPractice, type PracticeSession, type PracticeState, starsEarned } from './session/practice';

const storedRoad = storedProgress.field('road');

/** Takes up the attempt in `slot` if it is at this board, and otherwise begins one. */
function open(
  { code, par }: ChosenBoard,
  slot: Slot<PracticeSnapshot | null>,
  recordWin: (stars: number) => Promise<void>,
): Host<PracticeSession> {
  // By the state and not by an event: Redo can clear a board, and so can a dart that was in the air as the app closed.
  const recordIfWon = async (state: PracticeState): Promise<void> => {
    const stars = starsEarned(state, par);
    if (stars !== null) await Promise.all([recordWin(stars), slot.set(null)]);
  };
  const mode = { ...practiceMode, slot, record: (_: unknown, state: PracticeState) => recordIfWon(state) };
  const host = new Host(mode, mode.restore(slot.value?.code === code ? slot.value : newPractice(boardOf(code))));
  void recordIfWon(host.value);
  return host;
}

/** Each board keeps an attempt of its own, so that trying another costs nothing. */
export function openRoadBoard(board: RoadBoard): Host<PracticeSession> {
  void storedRoad.set({ ...storedRoad.value, lastBoard: board.number });
  return open(board, entryOf(fieldOf(storedRoad, 'attempts'), board.number), (stars) =>
    storedRoad.set(afterClearing(storedRoad.value, board, stars)),
  );
}

export function openDaily(board: DailyBoard): Host<PracticeSession> {
  dailyBoards.noteOpening(board.day);
  return open(board, dailyBoards.attemptOn(board.day), async (stars) => {
    if (stars > 0) await dailyBoards.record(board.day, { stars });
  });
}
