import { steadyHand } from './steady-hand';

export const GAP_MS = 140;

export async function middleOf(button) {
  await button.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await button.boundingBox();
  return [x + width / 2, y + height / 2];
}

export const DOUBLES = {
  async 'double-click'(button, gapMs = GAP_MS) {
    const [hand, spot] = [steadyHand(button.page(), gapMs), await middleOf(button)];
    await button.page().mouse.move(0, 0);
    for (const clickCount of [1, 2]) await hand.click(spot, clickCount);
  },
  async 'double Enter'(button, gapMs = GAP_MS) {
    const hand = steadyHand(button.page(), gapMs);
    await button.page().keyboard.press('Shift');
    await button.focus();
    for (const key of ['Enter', 'Enter']) await hand.key(key);
  },
};
