export const LARGEST_SEED = 2 ** 32 - 1;
const LONGEST_NAME = 24;

/** A typed whole number within bounds, or null. Full-width digits and thousands commas are understood. */
export function wholeNumberIn(text: string, least: number, most: number): number | null {
  const plain = text.normalize('NFKC').trim();
  const value = /^(\d+|\d{1,3}(,\d{3})+)$/.test(plain) ? Number(plain.replaceAll(',', '')) : Number.NaN;
  return value >= least && value <= most ? value : null;
}

export function seedFault(text: string): string | null {
  return text.trim() === '' || wholeNumberIn(text, 0, LARGEST_SEED) !== null
    ? null
    : 'Use a whole number of up to nine digits, or leave it empty.';
}

export function nameFault(text: string): string | null {
  return [...new Intl.Segmenter().segment(text.trim())].length > LONGEST_NAME
    ? `Use ${LONGEST_NAME} characters or fewer.`
    : null;
}
