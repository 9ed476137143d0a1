import type Phaser from 'phaser';
import { svgUrl } from '../../../ui/format';
import { COLOURS, type Colour } from '../rules/board';
import { EDGES, type Edge } from '../rules/ring';
import { balloonSvg, dartSvg, reticleSvg } from './art';
import { cellWidth } from './layout';
import type { Palette } from './palettes';

export const DART_WIDTH = 122;
export const RETICLE_WIDTH = 156;

export const balloonKey = (colour: Colour): string => `balloon-${colour}`;
export const dartKey = (colour: Colour, edge: Edge): string => `dart-${colour}-${edge}`;
export const RETICLE_KEY = 'reticle';

export type Sprites = Map<string, HTMLCanvasElement>;

async function rasterise(svg: string, pixels: number): Promise<HTMLCanvasElement> {
  const image = new Image();
  image.src = svgUrl(svg);
  await image.decode();
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = Math.max(1, Math.round(pixels));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** One picture for each colour, since Canvas cannot tint, and at the very size shown, so that it is sharp. */
export async function paintSprites(palette: Palette, size: number, pixelsPerUnit: number): Promise<Sprites> {
  const pieces = [
    { key: RETICLE_KEY, svg: reticleSvg(), width: RETICLE_WIDTH },
    ...COLOURS.flatMap((colour) => [
      { key: balloonKey(colour), svg: balloonSvg(colour, palette), width: cellWidth(size) },
      ...EDGES.map((edge) => ({ key: dartKey(colour, edge), svg: dartSvg(colour, palette, edge), width: DART_WIDTH })),
    ]),
  ];
  return new Map(
    await Promise.all(
      pieces.map(async ({ key, svg, width }) => [key, await rasterise(svg, width * pixelsPerUnit)] as const),
    ),
  );
}

export function replaceTextures(textures: Phaser.Textures.TextureManager, sprites: Sprites): void {
  for (const [key, canvas] of sprites) {
    if (textures.exists(key)) textures.remove(key);
    textures.addCanvas(key, canvas);
  }
}
