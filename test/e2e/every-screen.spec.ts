import { AxeBuilder } from '@axe-core/playwright';
import { tour, tourFiles } from '../../scripts/drive/tour';
import { expect, test } from './support/arcade';

/** Text and controls that are cut off by the window, or by a box that cannot be scrolled to them. */
function outOfReach(mayScroll) {
  const front = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.querySelector('main');
  const scrolls = (box) => box.scrollHeight > box.clientHeight + 1 && getComputedStyle(box).overflowY === 'auto';
  const faults = [...front.querySelectorAll('button, input, h1, h2, p')].filter((element) => {
    const { left, right, top, bottom, height } = element.getBoundingClientRect();
    let box = element.parentElement;
    while (box && !scrolls(box)) box = box.parentElement;
    const isListed = box && (mayScroll || box.matches('.scroller'));
    return height > 1 && (left < -1 || right > innerWidth + 1 || (!isListed && (top < -1 || bottom > innerHeight + 1)));
  });
  const tooWide = [front, ...front.querySelectorAll('.panel, .scroller')].filter(
    (box) => box.scrollWidth > box.clientWidth + 2 && box !== document.querySelector('main'),
  );
  return [...faults, ...tooWide].map(
    (element) => `${element.className || element.tagName}: ${element.textContent.slice(0, 30)}`,
  );
}

/** The control with the focus, if any of it is hidden. One that is taller than its box need only be in view. */
function focusOutOfView() {
  const focused = document.activeElement;
  if (!focused.matches('button, input')) return null;
  const { left, right, top, bottom } = focused.getBoundingClientRect();
  const shows = (y) => document.elementsFromPoint((left + right) / 2, y).includes(focused);
  return shows(top + 2) && shows(bottom - 2) ? null : focused.textContent || focused.ariaLabel;
}

for (const textSize of [100, 200]) {
  test(`at the smallest size and ${textSize}% text, no screen is cut off${textSize === 100 ? ', and axe finds nothing serious' : ''}`, async ({
    arcade,
  }) => {
    test.setTimeout(180_000);
    for (const [name, text] of Object.entries(tourFiles({ textSize, reducedMotion: true, relaxedClock: true })))
      arcade.write(name, text);
    arcade.write(
      'windows.json',
      JSON.stringify({
        version: 1,
        data: { main: { bounds: { x: 0, y: 0, width: 1024, height: 600 }, maximised: false } },
      }),
    );
    const mainPage = await arcade.start();

    await tour(mainPage, async (name, page = mainPage) => {
      expect.soft(await page.evaluate(outOfReach, textSize > 100), name).toEqual([]);
      expect.soft(await page.evaluate(focusOutOfView), name).toBeNull();
      if (name === 'quest-match') await expect(page.locator('.quest-actions + p')).toBeInViewport({ ratio: 0.98 });
      if (textSize > 100) return;
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .options({ resultTypes: ['violations'] })
        .analyze();
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      expect
        .soft(
          serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          name,
        )
        .toEqual([]);
    });
  });
}
