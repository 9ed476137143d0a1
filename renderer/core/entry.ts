import { grouped } from './words';

export const LARGEST_SEED = 2 ** 32 - 1;
const LONGEST_NAME = 24;
/** The code points of one character. The longest emoji has ten. */
const MOST_PARTS = 16;

/** A typed whole number within bounds, or null. Full-width digits and thousands commas are understood. */
export function wholeNumberIn(text: string, least: number, most: number): number | null {
  const plain = text.normalize('NFKC').trim();
  const value = /^(\d+|\d{1,3}(,\d{3})+)$/.test(plain) ? Number(plain.replaceAll(',', '')) : Number.NaN;
  return value >= least && value <= most ? value : null;
}

/** A stepper's answer. From a number that is out of bounds it is the nearest one within them. */
export function stepped(text: string, by: number, least: number, most: number): number {
  const typed = wholeNumberIn(text, 0, Infinity) ?? (Math.round(Number(text)) || 0);
  const within = (value: number): number => Math.min(most, Math.max(least, value));
  return typed > most ? most : within(typed + by);
}

export function seedFault(text: string): string | null {
  return text.trim() === '' || wholeNumberIn(text, 0, LARGEST_SEED) !== null
    ? null
    : `Use a whole number, 0 to ${grouped(LARGEST_SEED)}, or leave it empty.`;
}

/** A name without whatever draws nothing, so that two which look alike are alike. */
export function visiblePartOf(text: string): string {
  return text
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Cc}\u2800]/gu, '')
    .replace(/^[\s\p{M}]+/u, '')
    .trim();
}

/** An empty name is no fault here, since most names have a default. */
export function nameFault(text: string): string | null {
  const characters = [...new Intl.Segmenter().segment(text.trim())];
  if (characters.length > LONGEST_NAME) return `Use ${LONGEST_NAME} characters or fewer.`;
  if (characters.some(({ segment }) => [...segment].length > MOST_PARTS))
    return 'One of those letters has too many accents. Take some off.';
  return characters.length > 0 && visiblePartOf(text) === '' ? 'That name cannot be seen. Type a letter or two.' : null;
}
