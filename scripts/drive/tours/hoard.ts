import { dayOf } from '../../../renderer/platform/dates';
import { NOON, setTheClock } from '../clock';
import type { Guide, Tour } from '../guide';
import { records } from '../records';
import { releasedSample } from '../samples';
import { veteran } from '../veteran';

/** The hall and the records of someone who has played for hours. */
async function hoard(guide: Guide): Promise<void> {
  await setTheClock(guide.page, NOON);
  // The samples prove some trophies, whose award would otherwise be written over the veteran's hoard.
  await guide.page.locator('.heap .treasure').first().waitFor();
  await guide.carryOnFrom(veteran(dayOf(NOON)));
  await guide.see('hall-hoard', null, '.heap .treasure');
  await guide.press('Change player', 'Add a player', /^Add$/, 'Not now', 'Done');
  await records(guide, 'veteran');
}

export const HOARD_TOUR: Tour = {
  name: 'hoard',
  files: {
    'dragon-boom.json': releasedSample('dragon-boom.json', 3),
    'jewel-thief.json': releasedSample('jewel-thief.json', 2),
    'daily-board.json': releasedSample('daily-board.json'),
    'daily-encounter.json': releasedSample('daily-encounter.json'),
    'daily-ascent.json': releasedSample('daily-ascent.json'),
  },
  legs: [hoard],
  madeForFastPlay: [],
};
