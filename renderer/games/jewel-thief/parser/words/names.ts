export interface Named {
  id: string;
  /** The first is the one shown. */
  names: string[];
  /** Its words may stand beside a word of the name, as in "gilt key". */
  description?: string;
}

const ARTICLES = [
  'the',
  'a',
  'an',
  'some',
  'my',
  'that',
  'this',
  'those',
  'these',
  'his',
  'her',
  'its',
  'their',
  'your',
];

export function wordsOf(text: string): string[] {
  return (
    text
      .normalize('NFKD')
      .toLowerCase()
      .replace(/['’]|[\u0300-\u036f]/g, '')
      .match(/[\p{L}\p{M}\p{N}]+|\p{S}/gu) ?? []
  );
}

/** "Keycard A" ends in an article, so only leading ones go. */
export function nounWords(text: string): string[] {
  const words = wordsOf(text);
  const first = words.findIndex((word) => !ARTICLES.includes(word));
  return first === -1 ? words : words.slice(first);
}

const ODD_PLURALS = new Map(
  Object.entries({ mice: 'mouse', knives: 'knife', pennies: 'penny', men: 'man', geese: 'goose' }),
);

export const singular = (word: string): string => ODD_PLURALS.get(word) ?? word.replace(/(?<=...)s$/, '');

/** From the surest way for typed words to fit a name to the loosest. */
const FITS: ((typed: string[], name: string[]) => boolean)[] = [
  (typed, name) => typed.join('') === name.join(''),
  (typed, name) => typed.join('') === name.map(singular).join(''),
  (typed, name) => typed.every((word) => name.map(singular).includes(singular(word))),
  (typed, name) => typed.join('').length > 2 && typed.every((word) => name.some((part) => part.startsWith(word))),
];

/** The things that fit a noun best. Several means that the player must be asked. */
export function matching<T extends Named>(noun: string, things: T[]): T[] {
  const typed = nounWords(noun);
  const literal = noun.trim().toLowerCase();
  const tests = [
    (thing: T): boolean => thing.names.some((name) => name.toLowerCase() === literal),
    (thing: T): boolean => thing.id.toLowerCase() === literal,
    ...FITS.map(
      (fits) =>
        (thing: T): boolean =>
          typed.length > 0 && thing.names.some((name) => fits(typed, nounWords(name))),
    ),
    ({ names, description = '' }: T): boolean => {
      const [own, described] = [names.flatMap(wordsOf), wordsOf(description)];
      return own.includes(typed.at(-1) ?? '') && typed.every((word) => own.includes(word) || described.includes(word));
    },
  ];
  for (const test of tests) {
    const found = things.filter(test);
    if (found.length > 0) return found;
  }
  return [];
}

/** "A, b and c", as its three. */
export const partsOf = (list: string): string[] => list.split(/\s*,\s*(?:and\s+)?|\s+and\s+/i).filter(Boolean);

const SMALL_NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six'];

/** "Two coins" as "2 coins". */
export const inFigures = (text: string): string =>
  text.replace(/^(one|two|three|four|five|six)\b/i, (word) => String(SMALL_NUMBERS.indexOf(word.toLowerCase()) + 1));
