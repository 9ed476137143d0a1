import { WITH_THE_BODY } from './antics/body';
import { IDLE_COMMANDS } from './antics/commands';
import { WITH_THE_HANDS } from './antics/hands';
import type { Replies } from './antics/replies';
import { WITH_TOOLS } from './antics/tools';
import { WITH_THE_VOICE } from './antics/voice';
import { COMMANDS } from './commands';

/** The verbs that change nothing, unless an author says otherwise. */
const ANTICS = { ...WITH_THE_HANDS, ...WITH_TOOLS, ...WITH_THE_BODY, ...WITH_THE_VOICE };

export const phrasesIn = (list: string): string[] => list.split(/,\s*/);

/** Every phrase that the game knows, with its verb. */
export const VERBS: ReadonlyMap<string, string> = new Map(
  [
    ...Object.keys(ANTICS).map((list) => [phrasesIn(list)[0] ?? '', list] as const),
    ...Object.entries(COMMANDS),
  ].flatMap(([verb, list]) => phrasesIn(list).map((phrase) => [phrase, verb] as const)),
);

/** A phrase that the game does not know is a verb of its own. */
export const verbFor = (phrase: string): string => VERBS.get(phrase) ?? phrase;

const REPLIES = new Map(
  Object.entries({ ...IDLE_COMMANDS, ...ANTICS }).map(([list, replies]) => [phrasesIn(list)[0], replies]),
);

export const repliesTo = (verb: string): Replies | undefined => REPLIES.get(verb);

const VERB_NAMES = new Set(VERBS.values());

export const isKnownVerb = (verb: string): boolean => VERB_NAMES.has(verb);
