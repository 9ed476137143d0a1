const KEYS = {
  1: { code: 'Digit1', windowsVirtualKeyCode: 49, text: '1' },
  2: { code: 'Digit2', windowsVirtualKeyCode: 50, text: '2' },
  Numpad1: { key: '1', code: 'Numpad1', windowsVirtualKeyCode: 97, text: '1' },
  Enter: { code: 'Enter', windowsVirtualKeyCode: 13, text: '\r' },
  Escape: { code: 'Escape', windowsVirtualKeyCode: 27 },
  Shift: { code: 'ShiftLeft', windowsVirtualKeyCode: 16 },
  p: { code: 'KeyP', windowsVirtualKeyCode: 80, text: 'p' },
};

/** The most that a press may be later than it was meant to be. */
const SLACK_MS = 60;

const sessions = new WeakMap();

/**
 * Presses in a rhythm. Playwright's own presses wait for the page, so a busy machine would stretch a double-click into
 * two clicks. These carry the time at which a hand would have made them, as the system's do.
 */
export function steadyHand(page, gapMs) {
  let lastAt = null;
  let lastSpot = null;

  async function press(method, events, pauseMs) {
    if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
    if (lastAt !== null && pauseMs > 0) await page.waitForTimeout(pauseMs);
    lastAt = Math.min(Date.now(), (lastAt ?? Infinity) + pauseMs + SLACK_MS);
    await Promise.all(events.map((event) => sessions.get(page).send(method, { ...event, timestamp: lastAt / 1000 })));
  }

  return {
    key(key, pauseMs = gapMs) {
      const events = ['keyDown', 'keyUp'].map((type) => ({ type, key, ...KEYS[key] }));
      return press('Input.dispatchKeyEvent', events, pauseMs);
    },
    click([x, y], clickCount = 1) {
      const presses = ['mousePressed', 'mouseReleased'].map((type) => ({ type, x, y, button: 'left', clickCount }));
      const moves = lastSpot?.x === x && lastSpot?.y === y ? [] : [{ type: 'mouseMoved', x, y }];
      lastSpot = { x, y };
      return press('Input.dispatchMouseEvent', [...moves, ...presses], gapMs);
    },
  };
}
