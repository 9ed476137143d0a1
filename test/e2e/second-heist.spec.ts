import { click } from '../../scripts/drive/hand';
import { expect, test } from './support/arcade';

test('the second heist is won in disguise by mouse alone, with the map open, and Records remembers', async ({
  arcade,
}) => {
  const page = await arcade.start();
  const exits = page.getByRole('navigation', { name: 'Exits' });
  const go = async (ways, gait = 'Walk') => {
    await page.getByRole('radio', { name: gait }).check();
    for (const way of ways.split(' ')) {
      const before = await page.locator('.thief-page > header').innerText();
      await click(exits.getByRole('button', { name: new RegExp(`^(Sneak )?${way}\\b`) }));
      await expect(page.locator('.thief-page > header')).not.toHaveText(before, { useInnerText: true });
    }
  };
  const inspect = (name) => click(page.getByRole('log').getByRole('button', { name, exact: true }).last());

  await arcade.press('Master Jewel Thief', 'Go aboard', 'The sergeant', 'The constable');
  const opening = arcade.app.context.waitForEvent('page');
  await arcade.press('Map');
  const map = await opening;
  await arcade.press('Take Steward’s Jacket', 'Take Stethoscope', 'Take Sleeping Drops', 'Take Jemmy');
  await expect(page.getByRole('log')).toContainText('“Three,” says Ma Tolliver');
  await arcade.press('Use Steward’s Jacket');
  await go('east east');
  await expect(map.locator('[data-guard="Constable Dobbs"]').first()).toBeVisible();
  await go('east north north north');
  await expect(map).toHaveTitle('Map: Cabin Deck');
  await go('north');
  await inspect('purser’s coat');
  await arcade.press('Take Towel', 'Wait', 'Wait');
  await go('south', 'Sneak');
  await go('south east');
  await inspect('hatch');
  await arcade.press('Speak through hatch');
  await go('west north east');
  await arcade.press('Use Strongroom Key');
  await go('east');
  await arcade.press('Use Towel', 'Use Stethoscope', 'Open Safe', 'Take Sir Jabez’s Orders', 'Take Blue Peter');
  await go('west west down north up west');
  await arcade.press('Use Sleeping Drops');
  await go('northeast');
  await go('east', 'Sneak');
  await go('southeast');
  await arcade.press('The orders', 'Take Pilot’s Oilskin', 'Use Pilot’s Oilskin');
  await go('down northwest north');

  await expect(page.getByRole('dialog', { name: 'The job is done' })).toContainText(
    /Friend of Lloyd’s.*Never seen: done/s,
  );
  await arcade.press('Finish', 'Back to the hall');
  await expect(await arcade.recordsOf('Master Jewel Thief')).toContainText(
    /The Blue Peter.*Endings found: 1 of 6.*Empty pockets: Win/s,
  );
});
