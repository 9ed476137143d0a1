import { at } from '../../../../../core/lists';
import type { Chapter } from '../content/chapters';
import { RIDDLE_ROWS, type RiddleRow } from '../content/riddles';
import type { RoadProgress } from '../schema';
import { boardsOf, hasClearedAll, type NumberedBoard, ROAD, type RoadBoard, starsOn } from './road';

export interface Riddle extends NumberedBoard, Omit<RiddleRow, 'fork'> {
  /** The board at which its path leaves the road. */
  fork: RoadBoard;
}

export type MapBoard = RoadBoard | Riddle;

export const RIDDLES: Riddle[] = RIDDLE_ROWS.map((row, place) => {
  const fork = at(ROAD, row.fork - 1);
  return { ...row, fork, chapter: fork.chapter, number: ROAD.length + place + 1 };
});

export const MAP_BOARDS: MapBoard[] = [...ROAD, ...RIDDLES];

export const boardNumbered = (number: number): MapBoard => at(MAP_BOARDS, number - 1);

export const isRiddle = (board: MapBoard): board is Riddle => 'fork' in board;

export function riddlesOf(chapter: Chapter): Riddle[] {
  return RIDDLES.filter((riddle) => riddle.chapter === chapter);
}

export function isRiddleOpen(road: RoadProgress, { rewards, fork, chapter }: Riddle): boolean {
  if (!rewards) return hasClearedAll(road, [fork]);
  return hasClearedAll(road, rewards === 'road' ? ROAD : boardsOf(chapter));
}

/** One whose solution was shown is still to be answered. */
export function hasAnswered(road: RoadProgress, riddle: Riddle): boolean {
  return starsOn(road, [riddle]) > 0;
}

export function answersAmong(road: RoadProgress, riddles: Riddle[]): number {
  return riddles.filter((riddle) => hasAnswered(road, riddle)).length;
}

/** What finishing this chapter opens. If it was the last to be finished, the road's rewards come too. */
export function rewardsFor(road: RoadProgress, chapter: Chapter): Riddle[] {
  return RIDDLES.filter(
    (riddle) =>
      (riddle.rewards === 'road' || (riddle.rewards === 'chapter' && riddle.chapter === chapter)) &&
      isRiddleOpen(road, riddle),
  );
}

/** The riddle that waits, unanswered, at the end of a side path from this board. */
export function riddleBeside(road: RoadProgress, board: RoadBoard): Riddle | undefined {
  return RIDDLES.find((riddle) => riddle.fork === board && isRiddleOpen(road, riddle) && !hasAnswered(road, riddle));
}
