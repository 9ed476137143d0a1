import type { Day } from '../core/days';
import { dateOf } from '../platform/dates';

/** 00:59, counting a started second as whole so that zero shows only when time is up. */
export function clockText(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return [Math.floor(seconds / 60), seconds % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

export function secondsText(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}

export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

export function svgUrl(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** A width for an image's `sizes`, where a rem is the browser's own, so the layout's has to be spelt out. */
export function remsWide(rem: number): string {
  return `calc(${rem} * min(100vw / 64, 100vh / 37.5))`;
}

const DATE_PARTS = {
  day: { weekday: 'long', day: 'numeric', month: 'long' },
  month: { month: 'long', year: 'numeric' },
  full: { day: 'numeric', month: 'long', year: 'numeric' },
} as const;

export function dateText(day: Day, parts: keyof typeof DATE_PARTS = 'day'): string {
  return dateOf(day).toLocaleDateString('en-GB', { ...DATE_PARTS[parts], timeZone: 'UTC' });
}
