import { ask } from '../../bridge';
import type { Keystroke } from '../../requests';

/** Unless a command has been begun, these play on the plan, zoom, or press the button that has the focus. */
function belongsToTheMap({ key, target }: KeyboardEvent): boolean {
  const isOn = (selector: string): boolean => target instanceof Element && target.matches(selector);
  if (key === 'Enter' || key === ' ') return isOn('button, [role=application]');
  if (key === 'Backspace') return isOn('[role=application]');
  return ['+', '=', '-'].includes(key);
}

function keystrokeOf(event: KeyboardEvent): Keystroke | null {
  const { key, ctrlKey, altKey, metaKey } = event;
  if ((ctrlKey || altKey || metaKey) && !event.getModifierState('AltGraph')) return null;
  if (key === 'Enter' || key === 'Backspace') return { key };
  return [...key].length === 1 ? { text: key } : null;
}

/** A map has nowhere to type, so whatever is typed or pasted in one is meant for the game's prompt. */
export function passTypingToTheGame(): void {
  let isMidCommand = false;
  const pass = (event: Event, stroke: Keystroke): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
    isMidCommand = !('key' in stroke && stroke.key === 'Enter');
    void ask('typeInGame', stroke);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const stroke = keystrokeOf(event);
    if (stroke && (isMidCommand || !belongsToTheMap(event))) pass(event, stroke);
  };
  window.addEventListener('keydown', onKeyDown, true);
  window.addEventListener('paste', (event) =>
    pass(event, { text: event.clipboardData?.getData('text').replace(/\s+/g, ' ').slice(0, 2000) ?? '' }),
  );
  for (const name of ['focus', 'pointerdown']) {
    window.addEventListener(name, () => {
      isMidCommand = false;
    });
  }
}
