import { STAND_ALONE } from '../../content/commands';
import { isKnownVerb, VERBS } from '../../content/verbs';
import type { World } from '../../world/model';

export interface Sentence {
  verb: string;
  /** The verb as it was typed, without its noun. */
  phrase: string;
  /** What follows the verb, as typed. */
  rest: string;
}

interface Pattern {
  verb: string;
  lead: string[];
  /** The "up" of "pick it up". */
  particle: string | undefined;
}

function patternOf(phrase: string, verb: string): Pattern {
  const [lead = '', particle] = phrase.split(' * ');
  return { verb, lead: lead.split(' '), particle };
}

const BY_FIRST_WORD = new Map<string | undefined, Pattern[]>();
for (const [phrase, verb] of VERBS) {
  const pattern = patternOf(phrase, verb);
  BY_FIRST_WORD.set(pattern.lead[0], [...(BY_FIRST_WORD.get(pattern.lead[0]) ?? []), pattern]);
}

const ADVERBS = 'please|quietly|carefully|closely|gently|quickly|softly|slowly|silently|politely|casually|boldly';
const MANNER = new RegExp(
  `^((${ADVERBS}|now|just|first|try to|try and|let['’]s|i want to|i will|i['’]ll|i)\\s+(?=\\S))+|(?<=\\S),?\\s+(${ADVERBS}|again|once more|instead|anyway)$`,
  'gi',
);

export const withoutManner = (text: string): string => text.trim().replace(MANNER, '');

const GESTURES = ['kiss', 'wave', 'bow'];
const GREETING = /(?:^|\s+)(?:good[- ]?(?:bye|night)|farewell|hello|for luck)(?=\s|$)(?:\s+(?:to|at)\b)?/i;

/** In "kiss her goodbye" and "wave hello to him", the greeting only says what the gesture means. */
const withoutGreeting = (verb: string, rest: string): string =>
  GESTURES.includes(verb) ? rest.replace(GREETING, '').trim() : rest;

const sizeOf = ({ lead, particle }: Pattern): number => lead.length + (particle ? 0.5 : 0);

/** The ways to read a command, by the game's verbs and the world's own, with the longest verb first. */
export function readingsOf(text: string, world: World): Sentence[] {
  const plain = /^(save|load|restore)\s/i.test(text)
    ? text.trim()
    : withoutManner(text.replace(/(?<=\p{L})\?+\s*$/u, ''));
  const words = plain.split(/\s+/).map((word) => word.toLowerCase().replace(/(?<=.)[!?,]+$/, ''));
  const fits = ({ verb, lead, particle }: Pattern): boolean =>
    lead.every((word, place) => words[place] === word) &&
    (particle
      ? words.length > lead.length + 1 && words.at(-1) === particle
      : words.length === lead.length || !STAND_ALONE.includes(verb));
  const own = [...world.responses.keys()].filter((verb) => !isKnownVerb(verb)).map((verb) => patternOf(verb, verb));
  return [...(BY_FIRST_WORD.get(words[0]) ?? []), ...own]
    .filter(fits)
    .sort((a, b) => sizeOf(b) - sizeOf(a))
    .map(({ verb, lead, particle }) => {
      const rest = plain.replace(new RegExp(`^(\\S+\\s*){${lead.length}}`), '');
      return {
        verb,
        phrase: [...lead, particle ?? []].flat().join(' '),
        rest: withoutGreeting(verb, particle ? rest.replace(/\s+\S+$/, '') : rest),
      };
    });
}

export const sentenceOf = (text: string, world: World): Sentence | undefined => readingsOf(text, world)[0];
