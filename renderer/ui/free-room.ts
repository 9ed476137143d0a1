import { bestOf, range } from '../core/lists';
import { frontDialog } from './input/keys';

/** Where a toast stands, and how wide it is there. */
interface Spot {
  left: number;
  top: number;
  width: number;
}

export interface Room {
  spot: Spot;
  hides: 'nothing' | 'words' | 'controls';
  /** What lay where when it was found. Until that changes, there is no need to search again. */
  among: string;
}

/** Something to keep clear, and the harm in hiding a pixel of it. */
interface Need {
  box: DOMRect;
  worth: number;
}

const CONTROLS = 'button, input, textarea, select, label, [role=application]';
/** The figures that are not plain text, and art that asks to be spared, such as a fighter. */
const FIGURES = 'progress, [role=img], .meter, .scroller:not(:has(button, input)), [data-spared]';
/** Any number of words are hidden before a control, and any other control before the one that has the focus. */
const WORTH = { words: 1, control: 1e7, focus: 1e10 };
/** Of its full width. A narrower toast is taller, and may fit beside a board. */
const SHARES_OF_WIDTH = [1, 0.55, 0.3];
const STEPS_ACROSS = 64;

/** The controls, figures and words of what is in front. Scenery may be covered. */
function needsAround(toast: HTMLElement): Need[] {
  const needs: Need[] = [];
  const words = document.createRange();
  const spare = (element: Element, worth: number): void => {
    if (element.checkVisibility({ visibilityProperty: true }))
      needs.push({ box: element.getBoundingClientRect(), worth });
  };
  const gather = (node: Node): void => {
    if (node instanceof Text) {
      words.selectNode(node);
      for (const box of words.getClientRects()) needs.push({ box, worth: WORTH.words });
    } else if (node instanceof Element && !node.matches('svg, .unseen, .toasts')) {
      if (node.matches(CONTROLS)) spare(node, node.matches(':focus-within') ? WORTH.focus : WORTH.control);
      else if (node.matches(FIGURES)) spare(node, WORTH.words);
      else node.childNodes.forEach(gather);
    }
  };
  gather(frontDialog() ?? document.querySelector('main') ?? document.body);
  // Only the newer of two toasts gives way. If both did, they would step aside to the same place for ever.
  for (let older = toast.previousElementSibling; older; older = older.previousElementSibling) spare(older, WORTH.focus);
  return needs;
}

/** The sizes that a toast can take, from the widest. */
function sizesOf(toast: HTMLElement, shares: number[]): { width: number; height: number }[] {
  const present = toast.style.width;
  toast.style.width = '';
  const full = toast.getBoundingClientRect().width;
  const sizes = shares.map((share) => {
    toast.style.width = `${Math.ceil(share * full)}px`;
    return { width: Math.ceil(toast.getBoundingClientRect().width), height: toast.offsetHeight };
  });
  toast.style.width = present;
  return sizes;
}

const overlap = (from: number, to: number, otherFrom: number, otherTo: number): number =>
  Math.max(0, Math.min(to, otherTo) - Math.max(from, otherFrom));

const harmAt = (needs: Need[], { left, top, width }: Spot, height: number): number =>
  needs.reduce(
    (harm, { box, worth }) =>
      harm + worth * overlap(left, left + width, box.left, box.right) * overlap(top, top + height, box.top, box.bottom),
    0,
  );

/** Where a toast hides the least. Of equal places it keeps the present one, or takes the widest and nearest to `wanted`. */
export function roomFor(toast: HTMLElement, wanted: 'top' | 'corner', present: Room | undefined): Room {
  const needs = needsAround(toast);
  const step = innerWidth / STEPS_ACROSS;
  // A map's window may lie over the right side, and the screen has then drawn back from it.
  const right = (document.querySelector('main')?.getBoundingClientRect().right ?? innerWidth) - step / 4;
  const bottom = innerHeight - step / 4;
  const among = [right, bottom, ...needs.map(({ box, worth }) => [box.x, box.y, box.width, box.height, worth])].join();
  if (present?.among === among) return present;

  const roomAt = (spot: Spot, harm: number): Room => ({
    spot,
    hides: harm === 0 ? 'nothing' : harm < WORTH.control ? 'words' : 'controls',
    among,
  });
  const [was, tall] = [present?.spot, toast.offsetHeight];
  const isInView = was && was.left + was.width <= right + 1 && was.top + tall <= bottom + 1;
  // A spot found in a smaller window can be too narrow to hold it. At launch, the window may have had no size at all.
  const fits = was && toast.offsetWidth <= was.width + 1;
  const presentHarm = isInView && fits ? harmAt(needs, was, tall) : Infinity;
  if (was && presentHarm === 0) return roomAt(was, 0);

  const placesUpTo = (most: number): number[] =>
    range(Math.max(0, Math.floor(most / step)) + 1).map((nth) => most - nth * step);
  const places = sizesOf(toast, wanted === 'top' ? SHARES_OF_WIDTH : [1]).flatMap(({ width, height }, narrowness) => {
    const best =
      wanted === 'top' ? { left: (right - width) / 2, top: 0 } : { left: right - width, top: bottom - height };
    return placesUpTo(right - width).flatMap((left) => {
      const inLine = needs.filter(({ box }) => overlap(left, left + width, box.left, box.right) > 0);
      return placesUpTo(bottom - height).map((top) => ({
        spot: { left, top, width },
        harm: top < 0 ? Infinity : harmAt(inLine, { left, top, width }, height),
        detour: Math.hypot(left - best.left, top - best.top) + narrowness * innerWidth,
      }));
    });
  });
  const least = bestOf(places, ({ harm }) => -harm).harm;
  // One that moved for every small gain could not be read.
  if (was && presentHarm < 2 * least) return roomAt(was, presentHarm);
  return roomAt(
    bestOf(
      places.filter(({ harm }) => harm === least),
      ({ detour }) => -detour,
    ).spot,
    least,
  );
}
