import type { Settings as StoredSettings } from '../../main/bridge';
import { Stored } from './documents';

export type Settings = Required<StoredSettings>;
export type Control = keyof Settings['keys'];

export const DEFAULT_KEYS: Settings['keys'] = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  fire: 'Space',
  pause: 'KeyP',
};

const systemWantsStillness = matchMedia('(prefers-reduced-motion: reduce)');

export const settings = new Stored<'settings', Settings>('settings', (found) => ({
  volume: found?.volume ?? 70,
  muted: found?.muted ?? false,
  fullScreen: found?.fullScreen ?? false,
  textSize: found?.textSize ?? 100,
  reducedMotion: found?.reducedMotion ?? false,
  palette: found?.palette ?? 'festival',
  relaxedClock: found?.relaxedClock ?? false,
  keys: found?.keys ?? DEFAULT_KEYS,
}));

export function motionIsReduced(): boolean {
  return settings.value.reducedMotion || systemWantsStillness.matches;
}

/** Hands the settings that the style sheets obey to the page, now and at every change. */
export function applySettingsToPage(): void {
  const apply = (): void => {
    const page = document.documentElement;
    page.style.setProperty('--text-scale', String(settings.value.textSize / 100));
    page.classList.toggle('large-text', settings.value.textSize >= 150);
    page.classList.toggle('still', motionIsReduced());
  };
  apply();
  settings.current.subscribe(apply);
  systemWantsStillness.addEventListener('change', apply);
}
