/** Text and controls that are cut off by the window, or by a box that cannot be scrolled to them. */
export function outOfReach(mayScroll) {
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

/** Controls, bars and words that something else is drawn over. What has only been scrolled away is not covered. */
export function covered() {
  const front = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.querySelector('main');
  // Much that is drawn lets clicks through, and would be missed.
  const everythingSolid = new CSSStyleSheet();
  everythingSolid.replaceSync('* { pointer-events: auto !important }');
  document.adoptedStyleSheets = [everythingSolid];

  const hides = (element) =>
    element.matches('button, input:not([type=radio], [type=checkbox]), .panel, .plaque, .meter') &&
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  // News that finds no room must still be told. It lets clicks through, and is gone in a moment.
  const toasts = [...document.querySelectorAll('.toast:not(.waiting, .news:not(.placed))')];
  const coverAt = (element, x, y) => {
    const stack = document.elementsFromPoint(x, y);
    if (!stack.includes(element)) return undefined;
    const isThere = ({ left, right, top, bottom }) => x > left && x < right && y > top && y < bottom;
    const above = stack.slice(0, stack.indexOf(element));
    // Beside a dialog, toasts are inert, and so in no stack.
    return (
      toasts.find((toast) => isThere(toast.getBoundingClientRect())) ??
      above.find((other) => hides(other) && !other.contains(element) && !element.contains(other))
    );
  };
  const pointsIn = ({ left, top, width, height }) =>
    [0.2, 0.5, 0.8].flatMap((across) => [0.3, 0.7].map((down) => [left + across * width, top + down * height]));

  const needed = [...front.querySelectorAll('button, input, .meter, [role=application]')].map((each) => [
    each,
    each.getBoundingClientRect(),
  ]);
  const [texts, range] = [document.createTreeWalker(front, NodeFilter.SHOW_TEXT), document.createRange()];
  while (texts.nextNode()) {
    const { parentElement, data } = texts.currentNode;
    range.selectNode(texts.currentNode);
    if (data.trim() && !parentElement.closest('svg, .unseen, .floating'))
      needed.push(...[...range.getClientRects()].map((box) => [parentElement, box]));
  }
  const nameOf = (element) =>
    `${element.className || element.tagName} “${(element.ariaLabel ?? element.textContent).slice(0, 30)}”`;
  // Words and buttons may lie over a fighter, but a toast may not.
  const hidden = [...front.querySelectorAll('[data-spared]')].flatMap((figure) => {
    const { left, right, top, bottom } = figure.getBoundingClientRect();
    const overlaps = (box) =>
      box.left < right - 2 && box.right > left + 2 && box.top < bottom - 2 && box.bottom > top + 2;
    return toasts.some((toast) => overlaps(toast.getBoundingClientRect())) ? `${nameOf(figure)} is under a toast` : [];
  });
  const faults = needed.flatMap(([element, box]) => {
    const cover = pointsIn(box)
      .map(([x, y]) => coverAt(element, x, y))
      .find(Boolean);
    return cover ? `${nameOf(element)} is under ${nameOf(cover)}` : [];
  });
  document.adoptedStyleSheets = [];
  return [...new Set([...faults, ...hidden])];
}

/** Bars, such as health, that are off the screen while the player acts. */
export function barsOutOfView() {
  if (document.querySelector('dialog[open]')) return [];
  const isInView = (bar) => {
    const { left, right, top, bottom } = bar.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => document.elementsFromPoint((left + right) / 2, y).includes(bar));
  };
  return [...document.querySelectorAll('main .meter.health')]
    .filter((bar) => !isInView(bar))
    .map((bar) => bar.textContent);
}

/** Words that are small, and hardly smaller at 100% text than they are at 200%. Lettering in a drawing is part of it. */
export function wordsThatDoNotGrow() {
  const front = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.querySelector('main');
  const page = document.documentElement;
  const holdsWords = (element) => [...element.childNodes].some((node) => node.data?.trim());
  const elements = [...front.querySelectorAll('*')].filter(
    (element) =>
      (holdsWords(element) || element.matches('input[type=text]')) &&
      element.checkVisibility() &&
      !element.closest('svg, .unseen'),
  );
  const sizeOf = (element) => Number.parseFloat(getComputedStyle(element).fontSize);
  const large = elements.map(sizeOf);
  page.style.setProperty('--text-scale', '1');
  const small = elements.map(sizeOf);
  page.style.setProperty('--text-scale', '2');
  const LARGE_ALREADY_REM = 1.7;
  const faults = elements.filter(
    (_, place) => large[place] < 1.4 * small[place] && large[place] < LARGE_ALREADY_REM * sizeOf(page) - 0.5,
  );
  return [
    ...new Set(faults.map((element) => `${element.className || element.parentElement.className} ${element.tagName}`)),
  ];
}
