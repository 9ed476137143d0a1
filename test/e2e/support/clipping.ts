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
