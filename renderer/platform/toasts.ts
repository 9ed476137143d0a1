import { Observable } from './observable';

export interface Toast {
  text: string;
  tone: 'news' | 'warning';
}

const NEWS_MS = 2500;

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
