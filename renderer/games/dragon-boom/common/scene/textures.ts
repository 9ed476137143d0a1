import type Phaser from 'phaser';
import { onTidying } from '../../../../platform/tidying';
import { svgUrl } from '../../../../ui/format';
import type { Palette } from '../content/palettes';
import type { Fixture, Piece } from '../rules/board-parts';
import { type Board, COLOURS, type Colour } from '../rules/board-parts';
import type { Vector } from '../rules/geometry';
import { EDGES, type Edge } from '../rules/ring';
import { balloonSvg, dartSvg, reticleSvg } from './art';
import { fixtureSvg } from './fixture-art';
import { cellWidth } from './layout';

export const DART_WIDTH = 122;
export const RETICLE_WIDTH = 156;

export const balloonKey = (colour: Colour, held?: Piece | null): string =>
  held?.kind === 'inner' ? `balloon-${colour}-${held.colour}` : `balloon-${colour}`;
export const fixtureKey = (fixture: Fixture): string => Object.values(fixture).join('-');
export const dartKey = (colour: Colour, edge: Edge): string => `dart-${colour}-${edge}`;
export const RETICLE_KEY = 'reticle';

interface Drawing {
  key: string;
  svg: string;
  width: number;
}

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

/** Each picture at the size last asked for. Chromium builds a whole document to draw one, and is slow to free it. */
const painted = new Map<string, { pixels: number; canvas: Promise<HTMLCanvasElement> }>();

onTidying(() => painted.clear());

function spriteOf(svg: string, pixels: number): Promise<HTMLCanvasElement> {
  const known = painted.get(svg);
  if (known?.pixels === pixels) return known.canvas;
  const canvas = rasterise(svg, pixels);
  painted.set(svg, { pixels, canvas });
  return canvas;
}

function piecesOn({ size, balloons, pieces }: Board, palette: Palette): Drawing[] {
  return pieces.flatMap((piece, cell) => {
    const [outer, width] = [balloons[cell], cellWidth(size)];
    if (!piece) return [];
    if (piece.kind !== 'inner') return { key: fixtureKey(piece), svg: fixtureSvg(piece, palette), width };
    return outer ? { key: balloonKey(outer, piece), svg: balloonSvg(outer, palette, piece.colour), width } : [];
  });
}

/** One picture for each colour, since Canvas cannot tint, and at the very size shown, so that it is sharp. */
export async function paintSprites(palette: Palette, start: Board, pixelsPerUnit: number): Promise<Sprites> {
  const drawings = [
    ...piecesOn(start, palette),
    { key: RETICLE_KEY, svg: reticleSvg(), width: RETICLE_WIDTH },
    ...COLOURS.flatMap((colour) => [
      { key: balloonKey(colour), svg: balloonSvg(colour, palette), width: cellWidth(start.size) },
      ...EDGES.map((edge) => ({ key: dartKey(colour, edge), svg: dartSvg(colour, palette, edge), width: DART_WIDTH })),
    ]),
  ];
  return new Map(
    await Promise.all(
      drawings.map(async ({ key, svg, width }) => [key, await spriteOf(svg, width * pixelsPerUnit)] as const),
    ),
  );
}

export function replaceTextures(textures: Phaser.Textures.TextureManager, sprites: Sprites): void {
  for (const [key, canvas] of sprites) {
    if (textures.exists(key)) textures.remove(key);
    textures.addCanvas(key, canvas);
  }
}

export type Image = Phaser.GameObjects.Image;

export function show(image: Image, key: string, position: Vector, width: number): Image {
  if (image.texture.key !== key) image.setTexture(key);
  return image.setVisible(true).setAlpha(1).copyPosition(position).setDisplaySize(width, width);
}
