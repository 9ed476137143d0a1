import type { SyntheticEvent } from 'react';

const held = new Map<string, HTMLImageElement>();

/** For the `onLoad` of a bitmap that comes and goes. Each time that one is loaded anew, Chromium keeps another decoded copy. */
export function holdBitmap({ currentTarget: { currentSrc } }: SyntheticEvent<HTMLImageElement>): void {
  if (!held.has(currentSrc)) held.set(currentSrc, Object.assign(new Image(), { src: currentSrc }));
}
