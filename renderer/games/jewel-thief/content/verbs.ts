import { COMMANDS } from './commands';
import { WITH_THE_BODY } from './gestures/body';
import { IDLE_COMMANDS } from './gestures/commands';
import { WITH_THE_HANDS } from './gestures/hands';
import type { Replies } from './gestures/replies';
import { WITH_TOOLS } from './gestures/tools';
import { WITH_THE_VOICE } from './gestures/voice';

/** The verbs that change nothing, unless an author says otherwise. */
const GESTURES = { ...WITH_THE_HANDS, ...WITH_TOOLS, ...WITH_THE_BODY, ...WITH_THE_VOICE };

export const phrasesIn = (list: string): string[] => list.split(/,\s*/);

/** Every phrase that the game knows, with its verb. */
export const VERBS: ReadonlyMap<string, string> = new Map(
  [
    ...Object.keys(GESTURES).map((list) => [phrasesIn(list)[0] ?? '', list] as const),
    ...Object.entries(COMMANDS),
  ].flatMap(([verb, list]) => phrasesIn(list).map((phrase) => [phrase, verb] as const)),
);

/** A phrase that the game does not know is a verb of its own. */
export const verbFor = (phrase: string): string => VERBS.get(phrase) ?? phrase;

const REPLIES = new Map(
  Object.entries({ ...IDLE_COMMANDS, ...GESTURES }).map(([list, replies]) => [phrasesIn(list)[0], replies]),
);

export const repliesTo = (verb: string): Replies | undefined => REPLIES.get(verb);

const VERB_NAMES = new Set(VERBS.values());

export const isKnownVerb = (verb: string): boolean => VERB_NAMES.has(verb);
