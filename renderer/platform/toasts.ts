import type { Trophy } from '../core/trophies';
import { listed } from '../core/words';
import { Observable } from './observable';

export interface Toast {
  text: string;
  tone: 'news' | 'warning' | 'trophy';
  trophies?: Trophy[];
  /** For a warning about one screen: when it was raised. */
  raisedAt?: number;
}

/** A warning raised this shortly before a screen opens came with that screen. */
const ARRIVING_MS = 1000;
export const TROPHIES_NAMED = 3;

export const toasts = new Observable<Toast[]>([]);

export function dismiss(toast: Toast): void {
  toasts.value = toasts.value.filter((other) => other !== toast);
}

function show(toast: Toast): void {
  toasts.value = [...toasts.value.filter(({ text }) => text !== toast.text), toast];
}

/** About something that was just tried. It stays until it is dismissed, or the player moves on to another screen. */
export function warn(text: string): void {
  show({ text, tone: 'warning', raisedAt: performance.now() });
}

/** About the player's files, which matters wherever they go. It stays until it is dismissed. */
export function warnOfFiles(text: string): void {
  show({ text, tone: 'warning' });
}

export function dismissTheLastScreens(): void {
  const isStale = ({ tone, raisedAt = Infinity }: Toast): boolean =>
    tone === 'news' || performance.now() - raisedAt > ARRIVING_MS;
  toasts.value.filter(isStale).forEach(dismiss);
}

/** Goes away by itself, or with its screen. */
export function mention(text: string): void {
  show({ text, tone: 'news' });
}

/** Any that are still on show are told again with these, so that there is only one to find room for. */
export function celebrate(fresh: Trophy[]): void {
  const onShow = toasts.value.find((toast) => toast.trophies);
  if (onShow) dismiss(onShow);
  const trophies = [...fresh, ...(onShow?.trophies ?? [])];
  const titles = trophies.map(({ title }) => title);
  const text = `For the hoard: ${titles.length > TROPHIES_NAMED ? `${titles.length} treasures` : listed(titles)}`;
  show({ text, tone: 'trophy', trophies });
}
