import { bestOf, range } from '../core/lists';
import { frontDialog } from './input/keys';

export interface Spot {
  left: number;
  top: number;
}

type Box = Spot & { right: number; bottom: number };

/** Controls, the figures that are not plain text, and art that asks to be spared, such as a fighter. */
const NEEDED =
  'button, input, label, progress, [role=application], [role=img], .meter, .scroller, .toast, [data-spared]';
const STEPS_ACROSS = 64;

/** Where the controls, figures and words of what is in front lie. Scenery may be covered. */
function boxesToSpare(toast: HTMLElement): Box[] {
  const front = frontDialog() ?? document.querySelector('main') ?? document.body;
  const boxes: Box[] = [];
  const words = document.createRange();
  const gather = (node: Node): void => {
    if (node instanceof Text) {
      words.selectNode(node);
      boxes.push(...words.getClientRects());
    } else if (node instanceof Element && !node.matches('svg, .unseen, .toasts')) {
      if (!node.matches(NEEDED)) node.childNodes.forEach(gather);
      else if (node.checkVisibility({ visibilityProperty: true })) boxes.push(node.getBoundingClientRect());
    }
  };
  gather(front);
  // Only the newer of two toasts gives way. If both did, they would step aside to the same place for ever.
  for (let older = toast.previousElementSibling; older; older = older.previousElementSibling) gather(older);
  return boxes;
}

/** The place nearest to `wanted` at which a toast covers nothing that is needed, or null if there is none. */
export function freeRoomFor(toast: HTMLElement, wanted: 'top' | 'corner', present: Spot | null): Spot | null {
  const [boxes, width, height] = [boxesToSpare(toast), toast.offsetWidth, toast.offsetHeight];
  // A map's window may lie over the right side, and the screen has then drawn back from it.
  const edge = document.querySelector('main')?.getBoundingClientRect().right ?? innerWidth;
  const step = innerWidth / STEPS_ACROSS;
  const last = { left: edge - width - step / 4, top: innerHeight - height - step / 4 };
  const isFree = ({ left, top }: Spot): boolean =>
    left <= last.left &&
    top <= last.top &&
    boxes.every((box) => box.right <= left || box.left >= left + width || box.bottom <= top || box.top >= top + height);
  if (present && isFree(present)) return present;

  const best = wanted === 'top' ? { left: (edge - width) / 2, top: 0 } : last;
  const placesUpTo = (most: number): number[] =>
    range(Math.max(0, Math.floor(most / step) + 1)).map((nth) => most - nth * step);
  const distanceOf = ({ left, top }: Spot): number => Math.hypot(left - best.left, top - best.top);
  const free = placesUpTo(last.left)
    .flatMap((left) => placesUpTo(last.top).map((top) => ({ left, top })))
    .filter(isFree);
  return free.length > 0 ? bestOf(free, (spot) => -distanceOf(spot)) : null;
}
