import * as z from 'zod/mini';
import { setting, type ValuesOf } from '../../core/settings';

const keyCode = z.string().check(z.regex(/^\w{1,30}$/));

export const SETTINGS = {
  palette: setting(z.enum(['festival', 'distinct', 'contrast']), 'festival'),
  relaxedClock: setting(z.boolean(), false),
  keys: setting(
    z.object({ up: keyCode, down: keyCode, left: keyCode, right: keyCode, fire: keyCode, pause: keyCode }),
    {
      up: 'ArrowUp',
      down: 'ArrowDown',
      left: 'ArrowLeft',
      right: 'ArrowRight',
      fire: 'Space',
      pause: 'KeyP',
    },
  ),
};

export type BoomSettings = ValuesOf<typeof SETTINGS>;
export type Control = keyof BoomSettings['keys'];
