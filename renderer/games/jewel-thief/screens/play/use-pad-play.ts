import { useEffect, useRef } from 'react';
import { padIsInHand, workMenus } from '../../../../ui/input/gamepad';
import { dialogIsOpen } from '../../../../ui/input/keys';
import { usePad } from '../use-pad';

const isInTray = (): boolean => Boolean(document.activeElement?.closest('.thief-tray'));

/** The first thing to do in the room, if that is wanted and there is one, or else the middle of the exits. */
function focusOn(wantsTray: boolean): void {
  const inTray = wantsTray ? document.querySelector<HTMLElement>('.thief-tray button') : null;
  (inTray ?? document.querySelector<HTMLElement>('.thief-exits .icon-button'))?.focus();
}

/** A heist with no plan, by gamepad. Its exits and its things to do lie far apart, so B goes between them. */
export function usePadPlay(isWanted: boolean): void {
  const wasInTray = useRef(true);
  usePad(isWanted, (button) => {
    wasInTray.current = isInTray();
    if (button === 'back' && !dialogIsOpen()) focusOn(!wasInTray.current);
    else workMenus(button, true);
  });
  // A button that is pressed may be gone, or lead nowhere, by the next turn.
  useEffect(() => {
    if (isWanted && padIsInHand.value && document.activeElement?.matches('body, :disabled')) focusOn(wasInTray.current);
  });
}
