import { ARCADE_SETTINGS, type ChosenSettings, type SettingFields, type ValuesOf, valuesOf } from '../core/settings';
import { playersDocument } from './documents';
import { Observable, type Observed } from './observable';

const chosen = playersDocument<ChosenSettings>({ name: 'settings', initial: {} });

const NEWS_OF_CHANGES = 'settings';

async function change(changed: Partial<ChosenSettings>): Promise<void> {
  await chosen.change(changed);
  const otherWindows = new BroadcastChannel(NEWS_OF_CHANGES);
  otherWindows.postMessage(null);
  otherWindows.close();
}

/** For a window that only obeys the settings: it reads them again whenever another has stored a change. */
export function followSettings(): void {
  new BroadcastChannel(NEWS_OF_CHANGES).addEventListener('message', () => void chosen.load());
}

export interface Settings<Values> extends Observed<Values> {
  change(values: Partial<Values>): Promise<void>;
}

/** One group of the player's settings, with its defaults filled in. */
export function settingsFor<Fields extends SettingFields>(fields: Fields): Settings<ValuesOf<Fields>> {
  const values = new Observable(valuesOf(fields, chosen.value));
  chosen.subscribe(() => {
    values.value = valuesOf(fields, chosen.value);
  });
  return Object.assign(values, { change: (changed: Partial<ValuesOf<Fields>>) => change(changed) });
}

export const settings = settingsFor(ARCADE_SETTINGS);

const systemWantsStillness = matchMedia('(prefers-reduced-motion: reduce)');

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
  settings.subscribe(() => {
    apply();
    // Text of another size moves everything, the control that is being worked too.
    if (document.activeElement !== document.body) document.activeElement?.scrollIntoView({ block: 'nearest' });
  });
  systemWantsStillness.addEventListener('change', apply);
}
