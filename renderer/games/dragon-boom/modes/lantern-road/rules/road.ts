import { at, range } from '../../../../../core/lists';
import type { ChosenBoard } from '../../../common/rules/deal';
import { CHAPTERS, type Chapter } from '../content/chapters';
import chosen from '../content/road-boards.json' with { type: 'json' };
import { RIDDLE_COUNT, ROAD_LENGTH } from '../length';
import type { RoadProgress } from '../schema';

export interface NumberedBoard extends ChosenBoard {
  /** Along the whole road from 1, and then through the riddles. Stored progress goes by this. */
  number: number;
  chapter: Chapter;
}

export interface RoadBoard extends NumberedBoard {
  /** Within its chapter, from 0. */
  stop: number;
}

/** So that one hard board never stops anybody. */
const OPEN_AT_ONCE = 3;

export const ROAD: RoadBoard[] = CHAPTERS.flatMap((chapter, place) =>
  at(chosen, place).map((board, stop) => ({ ...board, chapter, stop })),
).map((board, place) => ({ ...board, number: place + 1 }));

export function chapterNumberOf({ chapter }: NumberedBoard): number {
  return CHAPTERS.indexOf(chapter) + 1;
}

export function boardsOf(chapter: Chapter): RoadBoard[] {
  return ROAD.filter((board) => board.chapter === chapter);
}

export function hasCleared({ stars }: RoadProgress, { number }: NumberedBoard): boolean {
  return number in stars;
}

export function hasClearedAll(road: RoadProgress, boards: NumberedBoard[]): boolean {
  return boards.every((board) => hasCleared(road, board));
}

/** Those that are open, and not yet cleared. */
function waitingBoards(road: RoadProgress): RoadBoard[] {
  return ROAD.filter((board) => !hasCleared(road, board)).slice(0, OPEN_AT_ONCE);
}

export function isOpen(road: RoadProgress, board: RoadBoard): boolean {
  return hasCleared(road, board) || waitingBoards(road).includes(board);
}

/** The board last opened while it waits, or else the next that does. Undefined once the road is finished. */
export function nextBoard(road: RoadProgress): RoadBoard | undefined {
  const waiting = waitingBoards(road);
  return waiting.find(({ number }) => number >= road.lastBoard) ?? waiting[0];
}

export function starsOn({ stars }: RoadProgress, boards: NumberedBoard[]): number {
  return boards.reduce((sum, { number }) => sum + (stars[number] ?? 0), 0);
}

/** By their numbers alone, so that the hall's check for trophies does not load them. */
export function riddlesAnswered({ stars }: RoadProgress): number {
  return range(RIDDLE_COUNT).filter((place) => stars[ROAD_LENGTH + place + 1]).length;
}

export function afterClearing(road: RoadProgress, board: NumberedBoard, stars: number): RoadProgress {
  return { ...road, stars: { ...road.stars, [board.number]: Math.max(stars, starsOn(road, [board])) } };
}
