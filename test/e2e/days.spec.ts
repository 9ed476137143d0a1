import { mkdirSync, rmdirSync } from 'node:fs';
import path from 'node:path';
import { BoomPlayer } from '../../scripts/drive/boom-player';
import { makeMove } from '../../scripts/drive/climber';
import { setTheClock } from '../../scripts/drive/clock';
import { click } from '../../scripts/drive/hand';
import { releasedSample } from '../../scripts/drive/samples';
import { fightToTheEnd } from '../../scripts/drive/traveller';
import { expect, test } from './support/arcade';

const WEDNESDAY = new Date(2027, 0, 20, 12).getTime();

async function openCalendar(arcade) {
  await setTheClock(arcade.page, WEDNESDAY);
  await arcade.press('Daily challenges');
  return arcade.page;
}

test('what the records of the first release prove is in the hoard at once, and only once', async ({ arcade }) => {
  const arena = JSON.parse(releasedSample('magical-arena.json'));
  arcade.write('magical-arena.json', JSON.stringify({ ...arena, data: { ...arena.data, championsBeaten: 10 } }));
  arcade.write('jewel-thief.json', releasedSample('jewel-thief.json'));
  let page = await arcade.start();
  await expect(page.locator('.toast')).toHaveText('For the hoard: Stop all the clocks and Run the Gauntlet');
  await expect(page.locator('.heap .treasure')).toHaveCount(2);

  page = await arcade.restart();
  await expect(page.getByRole('img', { name: 'The dragon’s hoard: 2 treasures' })).toBeVisible();
  await arcade.press('Change player', 'Add a player', /^Add$/, 'Not now', 'Done', 'Records');
  await expect(page.getByRole('button', { name: ', earned' })).toHaveCount(2);
  await expect(page.locator('.toast')).toHaveCount(0);
  await expect(await arcade.recordsOf('Players')).toContainText(/Player 1.*Player 2The hoardTreasures20/);
});

test('a missed day is played, and its result copied as a line that spoils nothing', async ({ arcade }) => {
  arcade.needsMainProcess = true;
  arcade.write('dragon-boom.json', releasedSample('dragon-boom.json'));
  await arcade.start();
  const page = await openCalendar(arcade);
  await expect(arcade.button('Thursday 21 January')).toBeDisabled();
  await arcade.press('Monday 18 January', 'Play: Daily board');
  const player = await BoomPlayer.atTheBoard(page);
  // The sky has its style, though Dragon Boom's menus have never been loaded.
  await expect(page.locator('.boom-lantern').first()).toHaveCSS('position', 'absolute');
  await player.fire(player.solution);
  await arcade.press('Continue', 'Copy result: Daily board');
  await expect(page.getByRole('heading', { name: 'Daily board' })).toHaveText('Daily board');
  await expect(arcade.button('Monday 18 January: 1 of 4 won')).toHaveAttribute('aria-pressed', 'true');
  await expect
    .poll(() => arcade.app.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toBe('Dragon Arcade · Daily board, 18 January 2027 · Cleared, with 3 of 3 stars');
});

test('a board opened before midnight and cleared after a restart counts for the streak', async ({ arcade }) => {
  const beforeMidnight = new Date(2027, 0, 20, 23, 50).getTime();
  arcade.write('dragon-boom.json', releasedSample('dragon-boom.json'));
  await setTheClock(await arcade.start(), beforeMidnight);
  await arcade.press('Daily challenges', 'Play: Daily board', 'Leave the daily board');

  const page = await arcade.restart();
  await setTheClock(page, beforeMidnight + 12 * 60_000);
  await arcade.press('Daily challenges', 'Wednesday 20 January', 'Play: Daily board');
  const player = await BoomPlayer.atTheBoard(page);
  await player.fire(player.solution);
  await arcade.press('Continue');
  await expect(page.getByRole('heading', { name: 'Daily board' })).toContainText('Streak: 1 day');
  await expect(page.getByRole('region', { name: 'Days' })).toContainText('For a streak, begin it on its day');
});

test('a past climb with a retired relic is shown, and a bad day costs that day alone', async ({ arcade }) => {
  const { data } = JSON.parse(releasedSample('magical-arena.json', 2));
  const retired = {
    seed: 77,
    fighter: 'juggler',
    rank: 30,
    fightsWon: 3,
    lostTo: 'old-foe',
    rounds: 9,
    relics: ['boot'],
  };
  data.ascent.summaries = [retired];
  data.days.results[20813] = { best: { fightsWon: 1, rounds: 1 }, onTry: 1, tries: 0 };
  arcade.write('magical-arena.json', JSON.stringify({ version: 2, data }));
  const page = await arcade.start();
  await expect(page.getByRole('alert')).toContainText('Set aside: 1 daily result. The rest is whole.');
  await arcade.press('Dismiss');
  await expect(await arcade.recordsOf('Magical Arena')).toContainText(
    'Fell on floor 4A retired fighter · 9 exchanges · Seed 77',
  );
});

test('the day’s climb and encounter outlast a restart, and leave the player’s own alone', async ({ arcade }) => {
  await arcade.start();
  let page = await openCalendar(arcade);
  await arcade.press('Play: Daily Ascent');
  await expect(page.getByRole('main')).toContainText('Daily Ascent, ');
  await makeMove(page, { type: 'place', strike: 0, guard: 1 });
  await arcade.press('Leave the tower', 'Play: Daily encounter');
  await page.getByRole('radio', { name: 'Fast' }).check();
  await page.locator('.quest-actions button').first().focus();
  await fightToTheEnd(page);

  await arcade.restart();
  await expect(arcade.page.getByRole('navigation')).not.toContainText('Continue');
  page = await openCalendar(arcade);
  await expect(page.getByRole('listitem').filter({ hasText: 'Daily encounter' })).toContainText(
    /Fell in round \d+, first try/,
  );
  await expect(arcade.button('with 1 unfinished')).toHaveCount(1);
  await arcade.press('Continue: Daily Ascent');
  await expect(page.locator('.ascent-slot')).toHaveCount(4);

  await arcade.press('Give up');
  await click(page.getByRole('dialog').getByRole('button', { name: 'Give up' }));
  await expect(arcade.button('Try again: Daily Ascent')).toBeVisible();
  await expect(arcade.button('with 1 unfinished')).toHaveCount(0);
  await arcade.press('Back to the hall');
  await expect(await arcade.recordsOf('Magical Arena')).toContainText(
    /Climbs won0 of 0.*Gave up on floor 1.*Daily Ascent, /,
  );
});

test('a look at the standings does not let a fresh start replace a file that could not be read', async ({ arcade }) => {
  const file = path.join(arcade.dataFolder, 'heros-quest.json');
  mkdirSync(file);
  const page = await arcade.start();
  await arcade.press('Dismiss');
  rmdirSync(file);
  arcade.write('heros-quest.json', releasedSample('heros-quest.json', 2));

  await expect(await arcade.recordsOf('Players')).toContainText('Matches won');
  await arcade.press('Back to the hall', 'Hero’s Quest', 'Choose the party', 'Set out');
  await expect(page.getByRole('alert')).toContainText('could not be read earlier');
  expect(arcade.read('heros-quest.json')).toBe(releasedSample('heros-quest.json', 2));
});
