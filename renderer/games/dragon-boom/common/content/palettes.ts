import type { BoomSettings } from '../../settings';
import type { Colour } from '../rules/board-parts';

export interface Paint {
  name: string;
  light: string;
  body: string;
  shade: string;
  /** What the symbol is drawn in. */
  ink: string;
}

export type Palette = Record<Colour, Paint>;

export const SYMBOL_NAMES: Record<Colour, string> = { R: 'heart', G: 'triangle', B: 'diamond', Y: 'star' };

const paint = (name: string, light: string, body: string, shade: string, ink = '#fffaf0'): Paint => ({
  name,
  light,
  body,
  shade,
  ink,
});

export const PALETTES: Record<BoomSettings['palette'], Palette> = {
  festival: {
    R: paint('red', '#ff9a94', '#e8283f', '#7d0c2b'),
    G: paint('green', '#a5f2a0', '#1fa652', '#0a5335'),
    B: paint('blue', '#9bd8ff', '#2378ee', '#142f8f'),
    Y: paint('yellow', '#fff6c2', '#ffc928', '#c2700c', '#5a3000'),
  },
  // Hues from Okabe and Ito's set, which stay apart under the common kinds of colour blindness.
  distinct: {
    R: paint('orange', '#ffb27d', '#d55e00', '#6e2c00'),
    G: paint('sky-blue', '#e0f4ff', '#7cc8f2', '#2f7fb0', '#08263a'),
    B: paint('navy', '#5aa8db', '#0060a0', '#002a4d'),
    Y: paint('yellow', '#fffcd0', '#f0e442', '#a39711', '#3a3400'),
  },
  contrast: {
    R: paint('crimson', '#ff7d8e', '#c4123a', '#5c0418'),
    G: paint('white', '#ffffff', '#f2f2f2', '#a5a5b5', '#111111'),
    B: paint('black', '#77778c', '#20202c', '#000000'),
    Y: paint('amber', '#ffe2a0', '#f5a312', '#a05a00', '#221200'),
  },
};
