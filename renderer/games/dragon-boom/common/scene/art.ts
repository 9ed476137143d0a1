import type { Paint, Palette } from '../content/palettes';
import type { Colour } from '../rules/board-parts';
import type { Edge } from '../rules/ring';

// Each piece is an SVG, 100 units square, shared by the scene's textures and the menus' pictures.

export const SYMBOLS: Record<Colour, string> = {
  R: 'M0 9.5C-15-1-9-13 0-5 9-13 15-1 0 9.5Z',
  G: 'M0-10 10 7.5H-10Z',
  B: 'M0-11 8.5 0 0 11-8.5 0Z',
  Y: 'M0-11 3.1-3.7 10.8-3 5 2.2 6.7 9.8 0 5.8-6.7 9.8-5 2.2-10.8-3-3.1-3.7Z',
};

const DEGREES: Record<Edge, number> = { left: 0, top: 90, right: 180, bottom: 270 };

export const svg = (body: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100" width="100" height="100">${body}</svg>`;

export const BRASS =
  '<linearGradient id="brass" x2="0" y2="1"><stop stop-color="#fff3c4"/><stop offset=".45" stop-color="#f2c14e"/><stop offset="1" stop-color="#8a5a16"/></linearGradient>';

const gloss = ({ light, body, shade }: Paint, id = 'gloss'): string =>
  `<radialGradient id="${id}" cx=".36" cy=".28" r=".8"><stop stop-color="${light}"/><stop offset=".42" stop-color="${body}"/><stop offset="1" stop-color="${shade}"/></radialGradient>`;

export const symbol = (colour: Colour, { ink }: Paint, transform: string): string =>
  `<path d="${SYMBOLS[colour]}" transform="${transform}" fill="${ink}" stroke="${ink}" stroke-width="1.5" stroke-linejoin="round"/>`;

const SKIN = 'M0-45C23-45 38-28 38-8 38 15 17 35 0 37-17 35-38 15-38-8-38-28-23-45 0-45Z';

function balloon(colour: Colour, paint: Paint, symbolAt: string): string {
  return `${gloss(paint, colour)}
    <path d="${SKIN}" transform="translate(3 5)" fill="#05021a" opacity=".35"/>
    <path d="M0 41q-5 3-1 5t-1 4" fill="none" stroke="#f6ead0" opacity=".7"/>
    <path d="M0 34 5.5 43Q0 41-5.5 43Z" fill="${paint.body}" stroke="${paint.shade}" stroke-linejoin="round"/>
    <path d="${SKIN}" fill="url(#${colour})" stroke="${paint.light}" stroke-opacity=".5" stroke-width=".8"/>
    <path d="M33 2C29 16 17 29 5 32 17 25 27 15 33 2Z" fill="${paint.light}" opacity=".6"/>
    <path d="M-30-14C-29-27-20-37-7-39-5-37-6-34-9-33-17-30-23-23-25-14-26-11-30-11-30-14Z" fill="#fff" opacity=".75"/>
    <circle cx="-28" cy="-5" r="2.2" fill="#fff" opacity=".55"/>
    ${symbol(colour, { ...paint, ink: paint.shade }, `translate(.8 1.4) ${symbolAt}`)}
    ${symbol(colour, paint, symbolAt)}`;
}

/** One that holds an `inner` balloon wears its own symbol on its crown, above a window on the other. */
export function balloonSvg(colour: Colour, palette: Palette, inner?: Colour): string {
  if (!inner) return svg(balloon(colour, palette[colour], 'translate(0 -5) scale(1.45)'));
  return svg(`${balloon(colour, palette[colour], 'translate(3 -33.5) scale(.8)')}
    <circle cy="4" r="26" fill="#120d2e" fill-opacity=".8" stroke="#fffaf0" stroke-width="2"/>
    <g transform="translate(0 5.5) scale(.52)">${balloon(inner, palette[inner], 'translate(0 -5) scale(1.8)')}</g>`);
}

/** A dart that points in from `edge`. Its badge stays upright whichever way it points. */
export function dartSvg(colour: Colour, palette: Palette, edge: Edge): string {
  const paint = palette[colour];
  const feather = `<path d="M4-2C-6-20-24-33-46-31L-41-24-47-21-40-15-45-10-36-2Z" fill="url(#gloss)" stroke="${paint.light}" stroke-width="1.2" stroke-linejoin="round"/>
    <path d="M-14-4-41-24M-22-4-40-15" stroke="${paint.shade}" opacity=".6"/>`;
  return svg(`${gloss(paint)}
    ${BRASS}
    <g transform="rotate(${DEGREES[edge]})">
      ${feather}<g transform="scale(1 -1)">${feather}</g>
      <path d="M-42-2H10V2H-42Z" fill="#e9d3a1"/>
      <path d="M26-4.5 49 0 26 4.5Z" fill="#f4f6ff"/><path d="M26 0H49L26 4.5Z" fill="#98a0c0"/>
      <rect y="-7" width="29" height="14" rx="6" fill="url(#brass)" stroke="#5a3510"/>
      <path d="M11-7V7M16-7V7M21-7V7" stroke="#5a3510" opacity=".6"/>
      <circle cx="-14" r="18" fill="${paint.body}" stroke="#ffdf8a" stroke-width="2.2"/>
      ${symbol(colour, paint, `translate(-14 0) rotate(${-DEGREES[edge]}) scale(1.15)`)}
    </g>`);
}

export function reticleSvg(): string {
  const ticks = [45, 135, 225, 315].map((degrees) => `<path d="M37 0 49-6V6Z" transform="rotate(${degrees})"/>`);
  return svg(`<radialGradient id="glow"><stop stop-color="#fff3c4" stop-opacity=".15"/><stop offset=".8" stop-color="#ffdf8a" stop-opacity=".55"/><stop offset="1" stop-color="#ffdf8a" stop-opacity="0"/></radialGradient>
    <circle r="50" fill="url(#glow)"/>
    <circle r="42" fill="none" stroke="#2a1704" stroke-width="6"/><circle r="42" fill="none" stroke="#fff8e0" stroke-width="3.2"/>
    <g fill="#fff8e0" stroke="#2a1704" stroke-width="1.2">${ticks.join('')}</g>`);
}
