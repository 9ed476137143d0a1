import type { Trophy } from '../core/trophies';
import { listed } from '../core/words';
import { Observable } from './observable';

export interface Toast {
  text: string;
  tone: 'news' | 'warning' | 'trophy';
  trophies?: Trophy[];
}

const NEWS_MS = 2500;
const TROPHY_MS = 6000;
export const TROPHIES_NAMED = 3;

export const toasts = new Observable<Toast[]>([]);

export function dismiss(toast: Toast): void {
  toasts.value = toasts.value.filter((other) => other !== toast);
}

function show(toast: Toast): Toast {
  toasts.value = [...toasts.value.filter(({ text }) => text !== toast.text), toast];
  return toast;
}

/** Stays until the player dismisses it. */
export function warn(text: string): void {
  show({ text, tone: 'warning' });
}

/** Goes away by itself. */
export function mention(text: string): void {
  setTimeout(dismiss, NEWS_MS, show({ text, tone: 'news' }));
}

/** Any that are still on show are told again with these, since they share one corner. */
export function celebrate(fresh: Trophy[]): void {
  const onShow = toasts.value.find((toast) => toast.trophies);
  if (onShow) dismiss(onShow);
  const trophies = [...fresh, ...(onShow?.trophies ?? [])];
  const titles = trophies.map(({ title }) => title);
  const text = `For the hoard: ${titles.length > TROPHIES_NAMED ? `${titles.length} treasures` : listed(titles)}`;
  setTimeout(dismiss, TROPHY_MS, show({ text, tone: 'trophy', trophies }));
}
