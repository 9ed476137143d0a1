import { NIGHT_WORK } from '../../renderer/games/jewel-thief/contract';
import { newCareer, ordersFor } from '../../renderer/games/jewel-thief/night-work/career';
import { jobFor } from '../../renderer/games/jewel-thief/night-work/job';
import { click } from '../../scripts/drive/hand';
import { expect, test } from './support/arcade';
import { checkStop } from './support/check-stop';
import { startTour } from './support/touring';

/** Makes each move of a route on the plan, with the mouse. */
async function play(page, commands) {
  const plan = page.getByRole('region', { name: 'Plan' });
  for (const command of commands) {
    const [verb, ...rest] = command.replace(/^go /, 'walk ').split(' ');
    const before = await page.locator('.night-prospects').innerText();
    if (verb === 'walk' || verb === 'sneak') {
      await click(plan.getByRole('radio', { name: verb }));
      await click(plan.locator(`[data-move="${verb} ${rest[0]}"] > g`));
    } else {
      const label = { pickup: `Take ${rest.join(' ')}`, use: 'Unlock' }[verb] ?? verb;
      await click(plan.getByRole('button', { name: label }));
    }
    await expect(page.locator('.night-prospects', { hasText: before.split('\n').at(-1) })).toHaveCount(0);
  }
}

test('a career’s first job is played from the plan alone, across a restart, and is paid once', async ({ arcade }) => {
  const career = newCareer(7);
  const job = jobFor(ordersFor(career)[0]);
  const route = [...job.bestWithLoot.commands];
  arcade.write(NIGHT_WORK.file, NIGHT_WORK.format.encode({ ...NIGHT_WORK.initial, career }));
  let page = await arcade.start();
  await arcade.press('Master Jewel Thief');
  await expect(page.getByRole('heading', { name: job.title })).toBeVisible();
  await click(arcade.button('Take the job').first());
  await expect(page.locator('.night-prospects')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await play(page, route.splice(0, 6));

  page = await arcade.restart();
  await arcade.press(new RegExp(`Continue: ${job.title}`));
  await play(page, route);
  await expect(page.locator('.night-verdict .earned')).toHaveCount(3);
  await expect(page.locator('[data-trace]')).toHaveCount(2);
  await arcade.press('Enlarge: The best found');
  await expect(page.getByRole('figure')).toHaveText([/^The best found/]);
  await arcade.press('Finish');
  await expect(page.locator('.night-purse')).toHaveText('£63');

  await arcade.press('Enter a code…');
  await page.getByLabel('Code').fill(job.code.replace(/.$/, (last) => (last === '2' ? '3' : '2')));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('not a job’s code');
  await page.getByLabel('Code').fill(job.code.toLowerCase());
  await page.keyboard.press('Enter');
  await arcade.press('To work');
  await expect(page.getByLabel(/^Plan\. Arrows/)).toBeFocused();
  await arcade.press('Hint', 'Take the hint');
  await expect(page.getByRole('log')).toContainText('This would do');
  await arcade.press('Back to the den', 'Back to the worlds', 'Back to the hall');
  await expect(await arcade.recordsOf('Master Jewel Thief')).toContainText('1 job, 1 with every star');
});

test.describe(() => {
  test.use({ fullScale: true });

  test('at 200% text, a long story scrolls the den between the buttons in the corners', async ({ arcade }) => {
    arcade.write(NIGHT_WORK.file, NIGHT_WORK.format.encode({ ...NIGHT_WORK.initial, career: newCareer(100_020) }));
    const page = await startTour(arcade, {}, { textSize: 200 });
    await arcade.press('Master Jewel Thief');
    await page.locator('.night-offers:not(:has([aria-disabled=true]))').waitFor();
    await expect.poll(() => page.getByRole('main').evaluate((den) => den.scrollTop)).toBeGreaterThan(50);
    await checkStop(page, 'night-den', 200);
  });
});
