import { boardOf } from '../../renderer/games/dragon-boom/common/rules/board-code';
import { fewestShots } from '../../renderer/games/dragon-boom/common/rules/solver';
import { PROGRESS } from '../../renderer/games/dragon-boom/contract';
import { CHAPTERS } from '../../renderer/games/dragon-boom/modes/lantern-road/content/chapters';
import { RIDDLES } from '../../renderer/games/dragon-boom/modes/lantern-road/rules/riddles';
import { boardsOf, ROAD } from '../../renderer/games/dragon-boom/modes/lantern-road/rules/road';
import { ideaOf } from '../../renderer/games/dragon-boom/modes/lantern-road/text';
import { BoomPlayer } from '../../scripts/drive/boom-player';
import { rest } from '../../scripts/drive/hand';
import { arrivedAt, openOnMap } from '../../scripts/drive/road';
import { expect, test } from './support/arcade';
import { startRound } from './support/boom';

async function openRoad(arcade, progress) {
  if (progress) arcade.write('dragon-boom.json', PROGRESS.format.encode(progress));
  await arcade.restart();
  await arcade.press('Dragon Boom');
  return arcade.page;
}

test('a board with each piece is finished, and has its stars after a restart', async ({ arcade }) => {
  const boards = CHAPTERS.slice(1).map((chapter) => boardsOf(chapter)[0]);
  const page = await openRoad(arcade, arrivedAt(61));
  for (const board of boards) {
    const player = await openOnMap(page, board);
    await player.fire(player.solution);
    await expect(page.getByRole('status')).toContainText(`Cleared in ${board.par} shots`);
    await arcade.press('Back to the map');
  }

  await openRoad(arcade);
  for (const { chapter, number } of boards) {
    await arcade.press(chapter.title);
    await expect(arcade.button(`Board ${number}, 3 stars`)).toBeVisible();
  }
  await expect(arcade.button('Board 64, new')).toBeEnabled();
  await expect(arcade.button('Board 65, locked')).toBeDisabled();
});

test('a newcomer walks on by keyboard, each board keeps its attempt, and a shown solution earns no stars', async ({
  arcade,
}) => {
  const page = await openRoad(arcade);
  await rest(page);
  await page.keyboard.press('Enter');
  const first = await BoomPlayer.atTheBoard(page);
  await first.fire(first.solution);
  await expect(arcade.button('Next board')).toBeFocused();
  await page.keyboard.press('z');
  await expect(page.getByRole('application')).toBeFocused();
  await page.keyboard.press('Enter');
  const second = await startRound(arcade, 'Next board');
  await second.fire(second.solution.slice(0, 1));
  await arcade.press('Back to the map');
  await openOnMap(page, ROAD[2]);
  await arcade.press('Show the solution');
  await expect(page.getByRole('status')).toContainText('earn the stars yourself');

  await openRoad(arcade);
  for (const stop of ['1, 3 stars', '2, begun', '3, 0 stars', '5, new'])
    await expect(arcade.button(`Board ${stop}`)).toBeEnabled();
  await openOnMap(arcade.page, ROAD[1]);
  await expect(arcade.page.locator('.facts')).toContainText('Shots1');
  await arcade.page.keyboard.press('h');
  await expect(arcade.page.getByRole('status')).toContainText(`cleared in ${ROAD[1].par - 1} more shots`);
});

test('a finished chapter has its moment, and its reward is a riddle whose first hint is its idea', async ({
  arcade,
}) => {
  const page = await openRoad(arcade, arrivedAt(12));
  const riddle = RIDDLES.find(({ rewards }) => rewards === 'chapter');
  const walker = await openOnMap(page, ROAD[11]);
  await walker.fire(walker.solution);
  await arcade.press('Chapter complete');
  await expect(page.getByRole('main')).toContainText(/The Fairground is lit!.*Stars14 of 36/);

  const player = await startRound(arcade, riddle.title);
  await page.keyboard.press('h');
  await expect(page.getByRole('status')).toHaveText(ideaOf(riddle));
  await page.keyboard.press('h');
  await expect(page.getByRole('status')).toContainText('Fire the dart in the green ring');
  await player.fire(player.solution);
  await arcade.press(/^To the map/);
  await expect(arcade.button(`${riddle.title}, answered`)).toBeFocused();
  await page.keyboard.press('F1');
  await expect(page.getByRole('dialog')).toContainText(/The Lantern Road.*Firecracker/);
  await expect(page.getByRole('dialog')).not.toContainText('beat the clock');
});

test('a last dart that was in the air as the app closed still earns the stars', async ({ arcade }) => {
  const progress = arrivedAt(1);
  const { code } = ROAD[0];
  progress.road.attempts[1] = { code, shots: fewestShots(boardOf(code)), undone: [], shown: false };
  await openOnMap(await openRoad(arcade, progress), ROAD[0]);
  await arcade.press('Back to the map');
  await expect(arcade.button('Board 1, 3 stars')).toBeVisible();
});
