import type { Page } from '@playwright/test';
import { PROGRESS } from '../../renderer/games/dragon-boom/contract';
import { ROAD, type RoadBoard } from '../../renderer/games/dragon-boom/modes/lantern-road/rules/road';
import type { BoomProgress } from '../../renderer/games/dragon-boom/schema';
import { BoomPlayer } from './boom-player';
import { press } from './hand';

/** A player who has cleared every board before this one, with a star for each. */
export function arrivedAt(number: number): BoomProgress {
  const stars = Object.fromEntries(ROAD.slice(0, number - 1).map((board) => [board.number, 1]));
  return { ...PROGRESS.initial, knowsTheRule: true, road: { stars, attempts: {}, lastBoard: 1 } };
}

/** From the map. */
export async function openOnMap(page: Page, { chapter, number }: RoadBoard): Promise<BoomPlayer> {
  await press(page, chapter.title, new RegExp(`^Board ${number},`));
  return BoomPlayer.atTheBoard(page);
}
