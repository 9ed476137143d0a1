import type { ReactElement } from 'react';
import { motionIsReduced } from '../../platform/settings';

/** Two frames, at an opacity that cannot be seen. */
const GLIMPSE = { opacity: [0, 0.003] };
const GLIMPSE_MS = 34;

let lastGlimpse: Promise<void> = Promise.resolve();

/** Chromium draws a hidden layer only when it is about to show, which would hold up a blow. One at a time, they are drawn now. */
function drawAhead(picture: HTMLImageElement): void {
  if (motionIsReduced()) return;
  lastGlimpse = lastGlimpse.then(async () => {
    if (getComputedStyle(picture).opacity === '0') await picture.animate(GLIMPSE, GLIMPSE_MS).finished;
  });
}

/** One of a fighter's pictures. They lie on top of each other, unseen until a style gives one its opacity. */
export function PosePicture({ src, className }: { src: string; className: string }): ReactElement {
  return <img src={src} className={className} alt="" onLoad={({ currentTarget }) => drawAhead(currentTarget)} />;
}
