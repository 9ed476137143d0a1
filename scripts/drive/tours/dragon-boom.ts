import { canPop } from '../../../renderer/games/dragon-boom/common/rules/board';
import { BoomPlayer } from '../boom-player';
import type { Guide, Tour } from '../guide';

async function dragonBoom(guide: Guide): Promise<void> {
  await guide.see('boom-menu', 'Dragon Boom', '.boom-invitation');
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
  await guide.press('Main menu', 'Back to the hall');
}

export const BOOM_TOUR: Tour = {
  name: 'dragon-boom',
  legs: [dragonBoom],
  madeForFastPlay: ['Undo Z'],
};
