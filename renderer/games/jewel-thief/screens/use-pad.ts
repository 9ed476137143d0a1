import { useEffect, useEffectEvent } from 'react';
import { claimGamepad, type PadListener } from '../../../ui/input/gamepad';
import type { PadButton } from '../../../ui/input/pads';

/** Takes the gamepad from the menus for as long as it is wanted. Start still stands for Escape. */
export function usePad(isWanted: boolean, press: (button: Exclude<PadButton, 'start'>) => void): void {
  const onPad = useEffectEvent<PadListener>((button, pressed) => {
    if (!pressed) return;
    const init = { key: 'Escape', bubbles: true, cancelable: true };
    if (button === 'start') document.activeElement?.dispatchEvent(new KeyboardEvent('keydown', init));
    else press(button);
  });
  useEffect(() => (isWanted ? claimGamepad((button, pressed) => onPad(button, pressed)) : undefined), [isWanted]);
}
