import type { Plugin } from 'vite';
import { imagetools } from 'vite-imagetools';

/** Of a drawing's own width, which is about its size on a 1920×1080 screen. They serve the first window up to 4K. */
const SCALES = [0.75, 1.125, 1.5, 2.25];

/**
 * Importing `drawing.svg?baked=png` (or `=jpeg`, for a large picture with no transparency) gives a `srcset` of
 * bitmaps. It is for art that the first screen waits for: parsing and painting vectors takes several times as long.
 */
export function bakedArt(): Plugin {
  return imagetools({
    include: /\.svg\?baked=/,
    async defaultDirectives({ searchParams }, readMetadata) {
      const { width } = await readMetadata();
      const format = searchParams.get('baked') ?? '';
      return new URLSearchParams({
        w: SCALES.map((scale) => Math.round(scale * width)).join(';'),
        allowUpscale: 'true',
        format,
        ...(format === 'jpeg' && { quality: '92' }),
        as: 'srcset',
      });
    },
  });
}
