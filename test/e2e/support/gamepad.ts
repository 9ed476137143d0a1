export const BUTTONS = { confirm: 0, back: 1, x: 2, y: 3, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Connects a standard pad, beside a device whose axes rest at −1. Returns the way to press its buttons, one after another. */
export async function connectAPad(page) {
  await page.evaluate(() => {
    window.pad = {
      index: 0,
      mapping: 'standard',
      axes: [0, 0],
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
    };
    navigator.getGamepads = () => {
      window.padIsPolled = true;
      return [window.pad, { index: 1, mapping: '', buttons: [], axes: [-1, -1] }];
    };
  });
  await page.waitForFunction(() => window.dispatchEvent(new Event('gamepadconnected')) && window.padIsPolled);
  return (...indexes) =>
    page.evaluate(async (buttons) => {
      for (const button of buttons)
        for (const pressed of [true, false]) {
          window.pad.buttons[button].pressed = pressed;
          await new Promise(requestAnimationFrame);
        }
    }, indexes);
}
