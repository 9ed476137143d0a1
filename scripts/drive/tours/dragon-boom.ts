import { canPop } from '../../../renderer/games/dragon-boom/common/rules/board';
import { SHELF } from '../../../renderer/games/dragon-boom/contract';
import { RIDDLES } from '../../../renderer/games/dragon-boom/modes/lantern-road/rules/riddles';
import { ROAD } from '../../../renderer/games/dragon-boom/modes/lantern-road/rules/road';
import { BoomPlayer } from '../boom-player';
import type { Guide, Tour } from '../guide';
import { arrivedAt } from '../road';
import { releasedSample } from '../samples';

async function dragonBoom(guide: Guide): Promise<void> {
  await guide.see('boom-road-new', 'Dragon Boom', '.boom-map');
  await guide.see('boom-menu', 'Against the clock', '.boom-invitation');
  await guide.seeHelp('boom');
  await guide.see('boom-ready', 'Start', '.hearts');
  await guide.see('boom-levels', 'Choose a level', '.boom-levels');
  await guide.see('boom-rule', 'Medium', '.lessons');
  await guide.press('Start the clock');
  const player = await BoomPlayer.atTheBoard(guide.page);
  await player.fire(player.solution.slice(0, 1));
  await player.aimAt(player.solution[1] ?? 0);
  await guide.visit('boom-round');
  await guide.see('boom-pause', 'Pause or leave', 'dialog');
  await guide.press('Resume');
  await BoomPlayer.atTheBoard(guide.page);
  await player.fire(player.solution.slice(1));
  await guide.see('boom-win', null, '.stars .lit');

  for (let loss = 0; loss < 3; loss++) {
    await guide.press('Next board');
    const loser = await BoomPlayer.atTheBoard(guide.page);
    await loser.fire([loser.board.darts.findIndex((_, slot) => !canPop(loser.board, slot))]);
  }
  await guide.see('boom-lose', null, '.boom-result');
  await guide.see('boom-lockout', 'Continue', '.boom-clock');
  await guide.see('boom-practice', 'Practice', '.boom-board:focus');
  await guide.press('Leave practice');
  await guide.see('boom-daily', 'Daily board', '.boom-board:focus');
  await guide.press('Leave the daily board');

  await guide.press('The Lantern Road', /^Board 1,/);
  await guide.see('boom-road-board', null, '.boom-board:focus');
  const walker = await BoomPlayer.atTheBoard(guide.page);
  await walker.fire(walker.solution);
  await guide.see('boom-road-cleared', null, '.boom-coach .stars');
  await guide.see('boom-road', 'Back to the map', '.boom-map');
  await guide.press('Back to the hall');
}

async function riddlesAndDesigner(guide: Guide): Promise<void> {
  const progress = arrivedAt(ROAD.length + 1);
  // The road's first board is the quickest one to finish it with.
  const { 1: _, ...stars } = progress.road.stars;
  await guide.carryOnFrom({ dragonBoom: { ...progress, road: { ...progress.road, stars } } });
  await guide.press('Dragon Boom', /^Board 1,/);
  const walker = await BoomPlayer.atTheBoard(guide.page);
  await walker.fire(walker.solution);
  await guide.see('boom-road-lit', 'Road complete', '.boom-lit');
  await guide.see('boom-riddle', RIDDLES.at(-1)?.title ?? null, '.boom-board:focus');
  await guide.seeHelp('boom-riddle');
  await guide.see('boom-side-paths', 'Back to the map', '.boom-map');
  await guide.press('Against the clock');
  await guide.see('boom-shelf', 'Designer', '.boom-shelf');
  await guide.see('boom-easel', 'Paint Crossroads', '.boom-verdict.winnable');
  await guide.press('Back to the shelf', 'Leave the designer', 'Main menu', 'Back to the hall');
}

export const BOOM_TOUR: Tour = {
  name: 'dragon-boom',
  files: { [SHELF.file]: releasedSample(SHELF.file) },
  legs: [dragonBoom, riddlesAndDesigner],
  madeForFastPlay: ['Redo Y', 'Undo Z'],
};
