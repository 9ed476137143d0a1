import { distance } from 'fastest-levenshtein';
import { COMMANDS } from '../../content/commands';
import { NOT_TYPOS } from '../../content/not-typos';
import { phrasesIn, VERBS } from '../../content/verbs';
import { DIRECTIONS } from '../../world/directions';

const firstWords = (phrases: Iterable<string>): string[] => [
  ...new Set([...phrases].flatMap((phrase) => phrase.split(' ', 1))),
];
const COMMAND_WORDS = [...firstWords(Object.values(COMMANDS).flatMap(phrasesIn)), ...DIRECTIONS];
const VERB_WORDS = [...COMMAND_WORDS, ...firstWords(VERBS.keys())];
const KEY_ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];

/** Every way to type a word with two letters swapped, or one doubled. */
function stumbles(word: string): string[] {
  return [...word].flatMap((letter, place) => [
    word.slice(0, place) + word.charAt(place + 1) + letter + word.slice(place + 2),
    word.slice(0, place) + letter + word.slice(place),
  ]);
}

/** Every way to type a word with a letter after its first left out, or the next key struck for it. */
function misses(word: string): string[] {
  return [...word].flatMap((letter, place) => {
    const row = KEY_ROWS.find((keys) => keys.includes(letter)) ?? '';
    const struck = ['', row.charAt(row.indexOf(letter) - 1), row.charAt(row.indexOf(letter) + 1)];
    return place === 0 ? [] : struck.map((key) => word.slice(0, place) + key + word.slice(place + 1));
  });
}

/** The verb that a word is plainly a misspelling of. A real word is never one: it may be the answer to a riddle. */
export function misspeltVerb(typo: string): string | undefined {
  if (typo.length < 3 || NOT_TYPOS.has(typo) || VERB_WORDS.includes(typo)) return undefined;
  const isNear = (word: string): boolean => distance(word, typo) <= 2;
  return (
    VERB_WORDS.find((word) => isNear(word) && stumbles(word).includes(typo)) ??
    COMMAND_WORDS.find((word) => word.length > 3 && isNear(word) && misses(word).includes(typo)) ??
    COMMAND_WORDS.find(
      (word) =>
        word.length > 5 &&
        word[0] === typo[0] &&
        !typo.startsWith(word) &&
        distance(word, typo) <= (word.length > 8 ? 2 : 1),
    )
  );
}

/** The word, among the few that name what is in sight, that a typo is nearest to. */
export function nearestWord(typo: string, known: string[]): string | undefined {
  const slips = (word: string): number => (stumbles(word).includes(typo) ? 1 : distance(typo, word));
  const allowed = typo.length > 5 ? 2 : Number(typo.length > 2);
  return known
    .filter((word) => word.length > 2 && word !== typo && slips(word) <= allowed)
    .sort((a, b) => slips(a) - slips(b))[0];
}
