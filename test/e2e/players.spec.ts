import { existsSync } from 'node:fs';
import path from 'node:path';
import { worldIdOf } from '../../main/worlds/identity';
import { rest } from '../../scripts/drive/hand';
import { releasedSample } from '../../scripts/drive/samples';
import { expect, test } from './support/arcade';
import { startRound, wrongShot } from './support/boom';
import { BUTTONS, connectAPad } from './support/gamepad';
import { plantWorld, say } from './support/thief';

const DOCUMENTS = [
  'dragon-boom.json',
  'heros-quest.json',
  'jewel-thief.json',
  'magical-arena.json',
  'settings.json',
  'windows.json',
];

/** Returns the files, by name. */
function plantVersion1(arcade, lives) {
  const files = {
    ...Object.fromEntries(DOCUMENTS.map((name) => [name, releasedSample(name)])),
    'lives_state.txt': lives,
    'worlds/heist/resume.json': releasedSample('resume.json'),
    'worlds/heist/checkpoint.txt': releasedSample('save.txt'),
    'worlds/heist/By the ferns.txt': releasedSample('save.txt'),
  };
  for (const [name, text] of Object.entries(files)) arcade.write(name, text);
  return files;
}

async function addPlayer(arcade, name) {
  await arcade.press('Change player', 'Add a player');
  await arcade.page.getByRole('textbox', { name: 'Name' }).fill(name);
  await arcade.page.getByRole('radio', { name: 'Fox' }).check();
  await arcade.press(/^Add$/, 'Not now');
}

test('a full version 1 data folder opens with everything in it, and nobody is asked anything', async ({ arcade }) => {
  const inHalfAnHour = new Date(Date.now() + 30 * 60_000).toISOString();
  const files = plantVersion1(arcade, releasedSample('lives_state.txt').replace(/\S+Z/, inHalfAnHour));
  arcade.write('settings.json', files['settings.json'].replace('festival', 'contrast').replace('KeyP', 'KeyO'));
  const inTheLodge = releasedSample('save.txt').replace('Conservatory', 'Gate');
  arcade.write(`worlds/${worldIdOf(plantWorld(arcade))}/old.txt`, inTheLodge);
  const page = await arcade.start();
  await expect(page.getByRole('navigation')).toHaveText(
    /Lives return in 29:.*Continue: Conservatory.*Continue: move 5.*Continue: turn 3/,
  );
  await expect(page.getByRole('dialog').or(page.getByRole('alert'))).toHaveCount(0);
  expect(await page.evaluate(() => outerWidth)).toBe(1100);

  await expect(await arcade.recordsOf('Dragon Boom')).toContainText('1 win, best 0.8 s');
  await expect(await arcade.recordsOf('Master Jewel Thief')).toContainText('Housebreaker, 1,350');
  await expect(await arcade.recordsOf('Magical Arena')).toContainText('Duels fought1');
  await arcade.press('Back to the hall', 'Settings');
  await expect(page.getByRole('slider', { name: 'Volume' })).toHaveValue('40');
  await expect(page.getByRole('radio', { name: 'Light and dark' })).toBeChecked();
  await arcade.press('Pause key: O', 'Done', 'Magical Arena');
  await expect(page.getByRole('region', { name: 'Player B' })).toContainText('80 / 100');
  await arcade.press('Leave the fight', 'Back to the hall', 'Hero’s Quest');
  await expect(page.getByRole('log')).toContainText('Ёлка');

  await arcade.press('Leave the match', 'Back to the crossroads', 'Back to the hall', 'Master Jewel Thief');
  await expect(page.getByRole('complementary')).toContainText('77 / 100');
  await say(page, 'undo', 'undo');
  await expect(page.getByRole('heading', { level: 1 })).not.toHaveText('Conservatory');
  await say(page, 'load checkpoint', 'load by the ferns');
  await expect(page.getByRole('log')).toContainText(/Loaded “checkpoint”.*Loaded “by the ferns”/);
  await arcade.press('Back to the worlds', /^Lodge/, 'Saves');
  await expect(arcade.button(/^old Gate · 23 moves/)).toBeVisible();

  for (const name of Object.keys(files).filter((each) => !/settings|windows/.test(each))) {
    expect([name, arcade.read(`${name}.version-1`)]).toEqual([name, files[name]]);
  }
});

test('two players cannot touch each other’s progress', async ({ arcade }) => {
  const files = plantVersion1(arcade, 'version: 1\r\nlives: 2\r\nlocked until: not locked\r\n');
  plantWorld(arcade);
  let page = await arcade.start();
  await addPlayer(arcade, '<b>Kit</b>');
  const parents = () =>
    Object.keys(files)
      .filter((name) => name !== 'windows.json')
      .map((name) => arcade.read(name));
  const before = parents();
  await arcade.handOver('<b>Kit</b> Switch');
  await expect(arcade.button('<b>Kit</b> is playing')).toBeVisible();
  await expect(page.getByRole('navigation')).not.toContainText('Continue');

  await arcade.press('Settings');
  await page.getByRole('slider', { name: 'Volume' }).fill('90');
  await arcade.press('Done', 'Dragon Boom', 'Against the clock', 'Start', 'Choose a level', 'Easy');
  for (const button of ['Start the clock', 'Next board']) {
    const player = await startRound(arcade, button);
    await player.fire([wrongShot(player.board)]);
  }
  await arcade.press('Change level', 'Main menu', 'Back to the hall', 'Master Jewel Thief');
  await expect(page.getByText('Open a world from a friend')).toBeVisible();
  await arcade.press('Begin the heist');
  await say(page, 'load checkpoint', 'take all', 'save by the ferns');
  await expect(page.getByRole('log')).toContainText(/You have reached no checkpoint.*Saved as “by the ferns”\.$/);

  page = await arcade.restart();
  expect(parents()).toEqual(before);
  expect(arcade.read('players/2/lives_state.txt')).toContain('lives: 1');
  await arcade.press('<b>Kit</b> is playing');
  await arcade.handOver('Player 1 Switch');
  await expect(page.getByRole('navigation')).toContainText('Continue: Conservatory');
  await arcade.press('Settings');
  await expect(page.getByRole('slider', { name: 'Volume' })).toHaveValue('40');
});

test('a player is renamed; removing one asks, and can be undone until the app closes', async ({ arcade }) => {
  plantVersion1(arcade, releasedSample('lives_state.txt'));
  let page = await arcade.start();
  await addPlayer(arcade, 'Kit');
  await arcade.press('Rename Player 1');
  await page.keyboard.type('kit\n');
  await expect(page.getByRole('alert')).toContainText('Another player has that name');
  await page.getByRole('textbox').fill('Robin');
  await expect(page.getByRole('dialog').last()).not.toContainText('Another player has that name');
  await arcade.press('Save', 'Remove Robin', 'Keep them', 'Remove Robin');
  await arcade.handOver('Remove them');
  await arcade.press('Bring back Robin');
  await expect(arcade.button('Playing now'), 'the focus stays in the dialog').toBeFocused();
  await arcade.handOver('Robin Switch');
  await expect(page.getByRole('navigation')).toContainText('Continue: Conservatory');

  await arcade.press('Robin is playing', 'Remove Robin');
  await arcade.handOver('Remove them');
  await arcade.button('Bring back Robin').waitFor();
  page = await arcade.restart();
  await arcade.press('Kit is playing');
  await expect(page.getByRole('dialog')).not.toContainText('Robin');
  expect(
    ['worlds', 'heros-quest.json', 'windows.json'].map((name) => existsSync(path.join(arcade.dataFolder, name))),
  ).toEqual([false, false, true]);
});

/** A door that had been pressed would open while the hand rests. */
async function expectToStayInTheHall(page) {
  await rest(page);
  await expect(page.locator('.doors')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test('the rest of a press on Switch opens no door for the next player', async ({ arcade }) => {
  const page = await arcade.start();
  await addPlayer(arcade, 'Kit');
  await arcade.button('Kit Switch').focus();
  await rest(page);
  await page.keyboard.down('Enter');
  await arcade.button('Kit is playing').waitFor();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expectToStayInTheHall(page);

  // A page can take longer to load than a double-click lasts, so the second click is given its time.
  const { x, y, width, height } = await arcade.button('Magical Arena').boundingBox();
  const devTools = await arcade.app.context.newCDPSession(page);
  await arcade.press('Kit is playing');
  await arcade.handOver('Player 1 Switch');
  await arcade.button('Player 1 is playing').waitFor();
  const timestamp = (await page.evaluate('performance.timeOrigin + 300')) / 1000;
  const click = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount: 2, timestamp };
  for (const type of ['mousePressed', 'mouseReleased'])
    await devTools.send('Input.dispatchMouseEvent', { type, ...click });
  await expectToStayInTheHall(page);
  await arcade.press('Player 1 is playing', 'Done', 'Magical Arena');
  await expect(page.locator('.front')).toBeVisible();
  await arcade.press('Back to the hall');
});

test('a gamepad alone types a new player’s name, in place of the suggestion', async ({ arcade }) => {
  const page = await arcade.start();
  const press = await connectAPad(page);
  const { confirm, back, x, y, up, down, right } = BUTTONS;
  await arcade.press('Change player', 'Add a player');
  await rest(page);
  await press(confirm);
  await expect(page.getByRole('button', { name: 'G', exact: true })).toBeFocused();
  await press(right, confirm, up, right, right, confirm, confirm, confirm, x, y, right, confirm, back);
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('Hii O');
  await rest(page);
  await press(down, down, confirm);
  await expect(page.getByRole('dialog', { name: 'Play as Hii O?' })).toBeVisible();
});
