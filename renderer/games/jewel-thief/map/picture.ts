import { svgUrl } from '../../../ui/format';

const SHARPNESS = 2;
const LONGEST_SIDE = 8000;

export async function pngOf(svg: SVGSVGElement): Promise<Uint8Array> {
  const { width, height } = svg.viewBox.baseVal;
  const scale = Math.min(SHARPNESS, LONGEST_SIDE / Math.max(width, height));
  const image = new Image();
  // XML cannot hold control characters, and a world's text might.
  image.src = svgUrl(new XMLSerializer().serializeToString(svg).replace(/[\p{Cc}\p{Cs}]/gu, ' '));
  await image.decode();
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}
