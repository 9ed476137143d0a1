import { VERBS, verbFor } from '../../content/verbs';
import type { Puzzle } from '../../world/model';

/** "use", "say", "it is", "set the dials to": what people put before an answer. */
const LEAD_IN =
  /^\s*((set|turn)\s+(\p{L}+\s+){0,3}to|the answer is|it is|it was|it['’]s|use|answer|say|type|enter|dial|set|spell|play|choose|pick|try|press|push|pull|lift)\s+/iu;
const ARTICLE = /^\s*(the|an?|my)\s+(?=\S)/i;
/** One number, whose sign, point or stroke is part of it. */
const NUMBER = /^-?\d+([./]\d+)?$/;

function essence(text: string): string {
  const plain = text.normalize('NFKC').toLowerCase();
  const asNumber = plain
    .trim()
    .replace(/^(−|–|minus|negative)\s*/, '-')
    .replace(/\s*[/⁄]\s*/, '/')
    .replace(/^(-?\d+),(\d{1,2})$/, '$1.$2')
    .replace(/[.!]$/, '');
  if (NUMBER.test(asNumber)) return asNumber;
  // An answer such as "?" is all punctuation.
  return plain.replace(/[^\p{L}\p{M}\p{N}]/gu, '') || plain.replace(/\s/g, '');
}

/** What people wrap an answer in. */
const PADDING = new Set(
  `i think guess believe bet suppose reckon maybe perhaps surely obviously clearly well oh ah so it its is was must be could
  should he she they that the a an my word answer number code password solution times then and for on in to at of with
  please`.split(/\s+/),
);
/** "…by the door", "…of course". It is never tried as the answer, so leaving it out gives no second try. */
const AFTERTHOUGHT = /,?\s+(by|into|in|on|onto|of|from|with|near|next to|because|since)\s(?!.*\b(and|then)\b).*$/i;
const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const FIGURE = new RegExp(`\\d|\\b(${NUMBER_WORDS.join('|')}|\\w+(teen|ty)|hundred|half|quarter)\\b`, 'i');

const bareWord = (word: string): string => word.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** A sentence without its padding, or the question's own words, unless the answer is among those. */
function essentials({ question, answers }: Puzzle, text: string): string[] {
  const asked = question.split(/\s+/).map(bareWord);
  const offersChoices = answers.some((answer) => asked.includes(bareWord(answer)));
  // "Read the plaques" may be the question's own advice, and is never a way to answer it.
  const isEchoed = (word: string): boolean =>
    !offersChoices &&
    !['inspect', 'look', 'take', 'go'].includes(verbFor(word)) &&
    /^\p{L}{3}/u.test(word) &&
    asked.includes(word);
  const words =
    text
      .replace(LEAD_IN, '')
      .replace(/\?\s*$/, '')
      .match(/\S+/g) ?? [];
  return words.filter((word) => !PADDING.has(bareWord(word)) && !isEchoed(bareWord(word)));
}

/** What a sentence may be offering as the answer: all that is left of it, unless that is more words than any answer has. */
function gistsOf(puzzle: Puzzle, text: string): string[] {
  const [first = '', second = ''] = text.trim().split(/\s+/, 2).map(bareWord);
  // "Slot the cylinder…" begins with a verb, though not one that the game knows.
  const opensWithAVerb = ['the', 'a', 'my'].includes(second) && !VERBS.has(first) && !/^\S+,/.test(text.trim());
  const deed = opensWithAVerb ? text.replace(/^\s*\S+/, '') : text;
  return [deed, deed.replace(AFTERTHOUGHT, '')]
    .map((each) => essentials(puzzle, each))
    .filter(({ length }) => length > 0 && puzzle.answers.some((answer) => answer.split(/\s+/).length >= length))
    .flatMap((words) => [words, words.map(asDigits)].map((each) => each.join(' ')));
}

function asDigits(word: string): string {
  const number = NUMBER_WORDS.indexOf(bareWord(word));
  return number === -1 ? word : String(number);
}

/** Empty where a sentence offers nothing that could be the answer. */
export const gistOf = (puzzle: Puzzle, text: string): string => gistsOf(puzzle, text)[0] ?? '';

export const offersNothing = (puzzle: Puzzle, text: string): boolean => essentials(puzzle, text).length === 0;

/** Whether a line begins as "I think it is…" does. */
export const isPadded = (text: string): boolean => PADDING.has(bareWord(text.trim().split(/\s/, 1)[0] ?? ''));

/** Whether a sentence could not have been the answer, and so tried nothing: it says too much, or has no figure in it. */
export function isBesideThePoint(puzzle: Puzzle, text: string): boolean {
  const words = text.trim().split(/\s+/);
  const lacksAFigure = /^[\d\s:./-]+$/.test(puzzle.answers[0] ?? '') && !FIGURE.test(text);
  const isTooLong = puzzle.answers.every((answer) => essence(text).length > 2 * answer.length);
  return words.length > 3 && (lacksAFigure || (isTooLong && gistOf(puzzle, text) === ''));
}

/** Case, spacing, punctuation, a lead-in and padding make no difference, except within a number. */
export function isAnswer(puzzle: Puzzle, text: string): boolean {
  const spellings = (whole: string, leadIn: RegExp): string[] => [
    whole,
    whole.replace(leadIn, ''),
    whole.replace(leadIn, '').replace(ARTICLE, ''),
  ];
  const offered = [...spellings(text, LEAD_IN), ...gistsOf(puzzle, text)].map(essence);
  // "9.26" is a way to write the time 9:26, and "3/8" the pair 3 8; neither is a way to write one plain number.
  const loosely = offered.map((each) => (NUMBER.test(each) ? each.replace(/[./]/, '') : each));
  // Any other verb in an author's answer is part of it: "push red" is not "pull red".
  return puzzle.answers
    .flatMap((answer) => spellings(answer, /^use\s+/i))
    .some((answer) => (NUMBER.test(answer.trim()) ? offered : [...offered, ...loosely]).includes(essence(answer)));
}
