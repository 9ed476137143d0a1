import backdrop from '../../assets/art/hall/backdrop.svg?baked=jpeg';
import dragon from '../../assets/art/hall/dragon.svg?baked=png';
import { remsWide } from '../ui/format';
import type { Game } from '../ui/game';
import { GAMES } from './games';

/** What an `<img>` needs in order to choose among the sizes of a baked drawing. */
interface Picture {
  srcSet: string;
  sizes: string;
  /** Has the browser note when it is first painted, which the benchmark reads. */
  elementtiming: string;
}

const picture = (srcSet: string, sizes: string): Picture => ({ srcSet, sizes, elementtiming: 'hall' });

export const BACKDROP = picture(backdrop, 'max(100vw, 100vh * 16 / 9)');
export const DRAGON = picture(dragon, remsWide(27));
export const doorOf = ({ door }: Game): Picture => picture(door, remsWide(13));

const FONTS = ['700 1em Cinzel', '1em Alegreya', '700 1em Alegreya'];

/** Held, so that each return to the hall finds them decoded, and does not leave another copy in Chromium's cache. */
const held: HTMLImageElement[] = [];

function load({ srcSet, sizes }: Picture): Promise<unknown> {
  return new Promise((resolve) => {
    const image = Object.assign(new Image(), { sizes, srcset: srcSet, onload: resolve, onerror: resolve });
    held.push(image);
    // Another thread decodes it while React is at work. Waiting for that would only put the two in a row.
    image.decode().catch(resolve);
  });
}

/** With its pictures and fonts to hand, the hall is laid out and painted once, and appears whole. */
export function loadHallArt(): Promise<unknown> {
  const pictures = [BACKDROP, DRAGON, ...GAMES.map(doorOf)];
  return Promise.allSettled([...FONTS.map((font) => document.fonts.load(font)), ...pictures.map(load)]);
}
