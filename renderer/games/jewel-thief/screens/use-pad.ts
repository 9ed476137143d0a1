import { useEffect, useEffectEvent } from 'react';
import { claimGamepad, type PadListener, workMenus } from '../../../ui/input/gamepad';
import type { PadButton } from '../../../ui/input/pads';

/** Takes the gamepad from the menus for as long as it is wanted. Start still stands for Escape. */
export function usePad(isWanted: boolean, press: (button: Exclude<PadButton, 'start'>) => void): void {
  const onPad = useEffectEvent<PadListener>((button, pressed) => {
    if (!pressed) return;
    if (button === 'start') workMenus(button, pressed);
    else press(button);
  });
  useEffect(() => (isWanted ? claimGamepad((button, pressed) => onPad(button, pressed)) : undefined), [isWanted]);
}
