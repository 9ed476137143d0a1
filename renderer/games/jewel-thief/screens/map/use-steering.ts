import type { KeyboardEvent, RefObject } from 'react';
import { workMenus } from '../../../../ui/input/gamepad';
import { dialogIsOpen } from '../../../../ui/input/keys';
import type { Heading } from '../../map/aim';
import { usePad } from '../use-pad';

export interface Steering {
  aim(heading: Heading): void;
  /** Makes the move that is aimed at. With none, it leads on to what can be done in the room. */
  confirm(): void;
  /** False if nothing was aimed at. */
  cancel(): boolean;
  toButtons(): void;
  send(command: 'wait' | 'undo'): void;
  lookAhead(by: number): void;
}

const ARROWS: Record<string, Heading> = { ArrowUp: 'up', ArrowDown: 'down', ArrowLeft: 'left', ArrowRight: 'right' };

/**
 * The keys and the gamepad, for playing on the plan. No letter or digit is taken, since those begin a typed
 * command. Returns the handler for keys, which says whether it had a use for one.
 */
export function useSteering(
  frame: RefObject<HTMLElement | null>,
  steering: Steering | null,
): (event: KeyboardEvent) => boolean {
  usePad(steering !== null, (button) => {
    if (document.activeElement !== frame.current) {
      // B led away from the plan, so it leads back, and not out of the game.
      if (button === 'back' && !dialogIsOpen()) frame.current?.focus();
      else workMenus(button, true);
    } else if (button === 'confirm') steering?.confirm();
    else if (button === 'back') void (steering?.cancel() || steering?.toButtons());
    else steering?.aim(button);
  });

  return ({ key, shiftKey, repeat }) => {
    const heading = ARROWS[key];
    if (!steering || shiftKey) return false;
    if (key === 'Escape') return steering.cancel();
    if (heading) steering.aim(heading);
    else if (key === 'Enter') steering.confirm();
    else if (key === ' ') steering.send('wait');
    else if (key === 'Backspace') void (repeat || steering.send('undo'));
    else if (key === 'PageDown' || key === 'PageUp') steering.lookAhead(key === 'PageDown' ? 1 : -1);
    else return false;
    return true;
  };
}
