import { useEffect, useEffectEvent } from 'react';
import { claimGamepad } from '../../../../ui/input/gamepad';
import { dialogIsOpen } from '../../../../ui/input/keys';
import { boomSettings } from '../../documents';
import type { Control } from '../../settings';
import type { Arrow } from '../rules/aim';
import type { Play } from '../scene/play';
import { isPracticeKey } from './tool-keys';

const REPEAT_AFTER_MS = 220;
const REPEAT_EVERY_MS = 70;

/** A held arrow keeps the turn that it began with, round every corner. The system's key repeat would stop at one. */
class Steering {
  readonly #play: Play;
  #held: Arrow | null = null;
  #repeat: ReturnType<typeof setTimeout> | undefined;

  constructor(play: Play) {
    this.#play = play;
  }

  press(arrow: Arrow): void {
    const turn = this.#play.round.aim.turnFor(arrow);
    if (!turn) return;
    const step = (nextInMs: number): void => {
      this.#play.moveAim((aim) => (turn === 'clockwise' ? aim.moveClockwise() : aim.moveCounterClockwise()));
      this.#repeat = setTimeout(step, nextInMs, REPEAT_EVERY_MS);
    };
    this.release();
    this.#held = arrow;
    step(REPEAT_AFTER_MS);
  }

  release(arrow: Control | null = this.#held): void {
    if (arrow === this.#held) clearTimeout(this.#repeat);
  }
}

function controlFor({ code }: KeyboardEvent): Control | undefined {
  if (code === 'Enter' || code === 'NumpadEnter') return 'fire';
  const { keys } = boomSettings.value;
  return (Object.keys(keys) as Control[]).find((control) => keys[control] === code);
}

/** Hands the keyboard and the gamepad to a play for as long as it is `live`. */
export function useControls(play: Play, live: boolean, onPause: () => void): void {
  const pause = useEffectEvent(onPause);

  useEffect(() => {
    if (!live) return undefined;
    const steering = new Steering(play);
    const act = (control: Control, pressed: boolean): void => {
      if (!pressed) steering.release(control);
      else if (control === 'fire') play.fire();
      else if (control === 'pause') pause();
      else steering.press(control);
    };
    const onKey = (event: KeyboardEvent): void => {
      const control = controlFor(event);
      const pressesAButton = event.target instanceof HTMLButtonElement && ['Enter', ' '].includes(event.key);
      // Ctrl reaches one of Practice's shortcuts when its letter is a control too.
      const isShortcut = event.altKey || (event.ctrlKey && event.type === 'keydown' && isPracticeKey(event.key));
      if (!control || isShortcut || pressesAButton || dialogIsOpen()) return;
      event.preventDefault();
      if (!event.repeat) act(control, event.type === 'keydown');
    };

    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    document.addEventListener('keydown', onKey, options);
    document.addEventListener('keyup', onKey, options);
    window.addEventListener('blur', () => steering.release(), options);
    const releaseGamepad = claimGamepad((button, pressed) =>
      act(button === 'confirm' ? 'fire' : button === 'back' || button === 'start' ? 'pause' : button, pressed),
    );
    return () => {
      listening.abort();
      steering.release();
      releaseGamepad();
    };
  }, [play, live]);
}
