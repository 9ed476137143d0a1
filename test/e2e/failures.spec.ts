import { expect, test } from './support/arcade';
import { LODGE, plantWorld, say } from './support/thief';

/** Until `window.mended` is set, each real worker is handed nothing in place of its input, and so throws. */
function spoilWorkersInput() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    postMessage.call(this, window.mended ? message : { ...message, argumentList: [] });
  };
}

function loseWorkersScript() {
  window.Worker = class extends Worker {
    constructor(address, options) {
      super(window.mended ? address : '/missing.js', options);
    }
  };
}

const mend = (page) => page.evaluate(() => Object.assign(window, { mended: true }) && null);

for (const [what, fault] of [
  ['throws', spoilWorkersInput],
  ['cannot start', loseWorkersScript],
]) {
  test(`a checker that ${what} says so, and can be tried again`, async ({ arcade }) => {
    plantWorld(arcade);
    const page = await arcade.start();
    await page.evaluate(fault);
    await arcade.press('Master Jewel Thief', 'Workshop for Lodge');
    await expect(page.getByRole('status')).toContainText('The check failed');
    await expect(page.getByRole('alert')).toContainText('The world could not be checked.');
    await expect.poll(() => arcade.read('logs/main.log')).toContain('Error');
    await mend(page);
    await arcade.press('Check again');
    await expect(page.getByRole('status')).toContainText('Winnable');
  });
}

test('a bot that throws says so, and the match goes on when it is asked again', async ({ arcade }) => {
  const page = await arcade.start();
  await page.evaluate(spoilWorkersInput);
  await arcade.press('Hero’s Quest', 'A match', 'Begin the match', 'Shoot Mage');
  await expect(page.getByRole('heading', { name: 'Mage could not choose' })).toBeVisible();
  await mend(page);
  await arcade.press('Try again');
  await expect(page.getByRole('heading', { name: 'Round 2' })).toBeVisible();
});

test('a world that throws as it opens gives a message and the other worlds', async ({ arcade }) => {
  plantWorld(arcade, { ...LODGE, 'heist.txt': 'title%Booby trap' });
  await arcade.start();
  await arcade.press('Master Jewel Thief', /^Booby trap/);
  await say(arcade.page, 'take club');
  await expect.poll(() => arcade.read('jewel-thief.json')).toContain('Gate');

  const page = await arcade.restart();
  await page.evaluate(() => {
    const { split } = String.prototype;
    String.prototype.split = function (...args) {
      if (this.includes('Booby trap')) throw new RangeError('Sprung');
      return split.apply(this, args);
    };
  });
  await arcade.press('Master Jewel Thief Continue: Gate');
  await expect(page.getByRole('alert')).toContainText('The world could not be opened.');
  await expect.poll(() => arcade.read('logs/main.log')).toContain('Sprung');
  await arcade.press('Begin the heist');
  await expect(page.getByLabel('Command')).toBeVisible();
});

test('a game in progress that crashes its screen does not bar the way to that game’s menu', async ({ arcade }) => {
  const page = await arcade.start();
  await arcade.press('Magical Arena', /^Duel/);
  await page.evaluate(() => {
    Element.prototype.scrollTo = undefined;
  });
  await arcade.press(/^Fight/, 'Back to the hall', 'Magical Arena Continue');
  await expect(arcade.button('The Gauntlet')).toBeVisible();
});
