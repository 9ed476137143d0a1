import { expect } from './arcade';
import { DOUBLES } from './doubles';

/** A Tab that moves no focus. It tells the page that the hand has stopped playing, and spares the tour a rest at every button. */
export const stopPlaying = (page) =>
  page.evaluate(() => document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Tab', bubbles: true })));

/** A button's kind is its look, whether it is in a dialog, and how it is declared to be used. */
const describeButtons = (buttons) =>
  buttons.map((button) => {
    const use = button.closest('[data-use], dialog')?.dataset.use ?? 'once';
    const kind = [use, button.className, button.closest('dialog') ? 'in a dialog' : ''].join(' ');
    return { name: (button.ariaLabel ?? button.textContent).trim(), isFast: use === 'repeats', kind };
  });

/** Presses that get past the page's guard are counted and go no further, so the tour stays where it is. */
async function timesItActs(button, double) {
  const page = button.page();
  await stopPlaying(page);
  await page.evaluate(() => {
    Object.assign(window, { acts: 0, holding: new AbortController(), focusBefore: document.activeElement });
    const count = (event) => {
      event.stopPropagation();
      window.acts++;
    };
    document.addEventListener('click', count, { capture: true, signal: window.holding.signal });
  });
  // Nothing acts, so there is nothing to wait for between the presses.
  await double(button, 0);
  return page.evaluate('window.holding.abort(); window.focusBefore.focus(); window.acts');
}

/** Notes which buttons in front are made for fast play, and doubles one of each kind that has not been tried. */
export async function sampleButtons(page, stop, { fastButtons, kindsTried }) {
  const dialogs = page.locator('dialog[open]');
  const front = (await dialogs.count()) > 0 ? dialogs.last() : page.locator('main');
  const buttons = front.locator('button:enabled:visible:not(.past *)');
  for (const [place, { name, isFast, kind }] of (await buttons.evaluateAll(describeButtons)).entries()) {
    if (isFast) fastButtons.add(name);
    if (kindsTried.has(kind)) continue;
    kindsTried.add(kind);
    for (const [way, double] of Object.entries(DOUBLES))
      expect(await timesItActs(buttons.nth(place), double), `${name} on ${stop}, by ${way}`).toBe(isFast ? 2 : 1);
  }
}
