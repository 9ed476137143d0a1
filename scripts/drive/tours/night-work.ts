import { jobFor } from '../../../renderer/games/jewel-thief/night-work/job';
import type { Guide, Tour } from '../guide';

async function nightWork(guide: Guide): Promise<void> {
  const { page } = guide;
  const job = jobFor({ seed: 1, grade: 3, place: 'museum' });
  const say = async (lines: string[]): Promise<void> => {
    await page.getByLabel('Command').focus();
    for (const line of lines) {
      await page.keyboard.insertText(line);
      await page.keyboard.press('Enter');
    }
  };
  await guide.press('Master Jewel Thief');
  await guide.see('night-den', 'The den', '.night-offers:not(:has([aria-disabled=true]))');
  await guide.press('Enter a code…');
  await page.getByLabel('Code').fill(job.code);
  await page.keyboard.press('Enter');
  await guide.see('night-brief', null, '.night-brief');
  await guide.press('To work');
  const route = [...job.bestWithLoot.commands];
  await say(route.splice(0, 12));
  await guide.see('night-job', null, '.night-prospects');
  await guide.seeHelp('night');
  await say(route);
  await page.getByRole('slider').fill('12');
  await guide.see('night-debrief', null, '.night-replay');
  await guide.press('Finish', 'Back to the worlds', 'Back to the hall');
}

export const NIGHT_WORK_TOUR: Tour = {
  name: 'night-work',
  legs: [nightWork],
  madeForFastPlay: ['Undo', 'Wait', 'Zoom in', 'Zoom out'],
};
