import { everyModeFiles, type Press, playEveryMode } from './every-mode';
import { type Figures, quantile } from './measure';
import type { Rig } from './rig';

const PRESSES = 30;
const PATIENCE_MS = 3000;

/**
 * Resolves `window.answered` with the time from the next press until the frame that answers it is on the screen. At the
 * first change within `answer` a dot is added to the same frame, since Chromium tells when a marked element is presented.
 */
const watch = (answer: string): string => `window.answered = new Promise((resolve, reject) => {
  const answer = ${JSON.stringify(answer)};
  const listening = new AbortController();
  const dot = Object.assign(document.createElement('div'), { textContent: '.' });
  dot.setAttribute('elementtiming', 'answer');
  dot.style.cssText = 'position: fixed; top: 0; left: 0; contain: content; pointer-events: none';
  const changes = new MutationObserver((records) => {
    const isAnswer = ({ target, addedNodes }) =>
      (target.parentElement && (target.closest ? target : target.parentElement).closest(answer)) ||
      [...addedNodes].some((node) => node.matches?.(answer) || node.querySelector?.(answer));
    if (!records.some(isAnswer)) return;
    changes.disconnect();
    document.body.append(dot);
  });
  const pressed = ({ key, timeStamp }) => {
    if (key === 'Shift' || key === 'Control') return;
    listening.abort();
    changes.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    const paints = new PerformanceObserver((list) => {
      const paint = list.getEntries().find(({ element }) => element === dot);
      if (!paint) return;
      paints.disconnect();
      dot.remove();
      resolve(paint.renderTime - timeStamp);
    });
    paints.observe({ type: 'element' });
  };
  for (const type of ['keydown', 'pointerdown']) addEventListener(type, pressed, { capture: true, signal: listening.signal });
  setTimeout(() => reject(new Error('A press changed nothing in ' + answer)), ${PATIENCE_MS});
}); null`;

async function timed({ window, answer }: Press, make: () => Promise<void>): Promise<number> {
  await window.evaluate(watch(answer));
  await make();
  return window.evaluate<number>('answered');
}

export async function pressToFrame(rig: Rig): Promise<Figures> {
  return rig.arcade(
    async ({ app: { page } }) => {
      const times = new Map<string, number[]>();
      await playEveryMode(page, PRESSES, async (press, make) => {
        times.set(press.mode, [...(times.get(press.mode) ?? []), await timed(press, make)]);
      });
      const byMode = Object.fromEntries([...times].map(([mode, all]) => [`${mode}PressMs`, quantile(all, 0.95)]));
      return { ...byMode, pressP95Ms: Math.max(...Object.values(byMode)) };
    },
    { files: await everyModeFiles(rig.scratchPath('Museum')) },
  );
}
