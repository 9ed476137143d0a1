import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { svgUrl } from '../../../../ui/format';
import { sheetOf } from '../../map/sheet';
import { Blueprint, type DrawingProps } from './blueprint';

const SHARPNESS = 2;
const LONGEST_SIDE = 8000;

/** The window holds only the rooms in view, so the floor is drawn afresh, off the page. */
function markupOf(plan: DrawingProps): string {
  const holder = document.createElement('div');
  const root = createRoot(holder);
  flushSync(() => root.render(<Blueprint {...plan} />));
  const markup = new XMLSerializer().serializeToString(holder.firstChild ?? holder);
  root.unmount();
  // XML cannot hold control characters, and a world's text might.
  return markup.replace(/[\p{Cc}\p{Cs}]/gu, ' ');
}

export async function pngOf(plan: DrawingProps): Promise<Uint8Array> {
  const { width, height } = sheetOf(plan.floor);
  const scale = Math.min(SHARPNESS, LONGEST_SIDE / Math.max(width, height));
  const image = new Image();
  image.src = svgUrl(markupOf(plan));
  await image.decode();
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}
