import { PROGRESS } from '../../../renderer/games/dragon-boom/contract';
import { BoomPlayer } from '../boom-player';
import { makeMove } from '../climber';
import { NOON, setTheClock } from '../clock';
import type { Guide, Tour } from '../guide';
import { fightToTheEnd } from '../traveller';

async function calendar(guide: Guide): Promise<void> {
  const { page } = guide;
  await setTheClock(page, NOON);
  await guide.see('calendar-new', 'Daily challenges', '.month');
  await guide.see('calendar-board', 'Play: Daily board', '.boom-board:focus');
  const player = await BoomPlayer.atTheBoard(page);
  await player.fire(player.solution);
  await guide.see('calendar-board-cleared', null, '.boom-coach .stars');
  await guide.press('Leave the daily board');

  await guide.see('calendar-encounter', 'Play: Daily encounter', '.quest-actions');
  await fightToTheEnd(page);
  await guide.visit('calendar-encounter-ending');
  await guide.press('To the calendar', 'Play: Daily Ascent');
  await guide.see('calendar-climb', null, '.ascent-daily');
  await makeMove(page, { type: 'place', strike: 0, guard: 1 });
  await guide.press('Leave the tower');
  await guide.see('calendar', null, '.month');
  await guide.press('Back to the hall');
}

export const CALENDAR_TOUR: Tour = {
  name: 'calendar',
  files: { [PROGRESS.file]: PROGRESS.format.encode({ ...PROGRESS.initial, knowsTheRule: true }) },
  legs: [calendar],
  madeForFastPlay: ['The month after', 'The month before', 'Undo Z'],
};
