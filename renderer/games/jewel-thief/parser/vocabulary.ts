import type { Direction } from '../world/model';

/** Each verb's phrases. The first is the one that help and completion offer. */
export const PHRASES = {
  go: ['go', 'go to', 'goto', 'walk', 'walk to', 'move', 'head', 'enter', 'climb', 'travel to', 'return to'],
  flee: ['flee', 'flee to', 'run', 'run away', 'escape', 'retreat'],
  look: ['explore', 'look', 'l', 'look around', 'look about'],
  inventory: ['inventory', 'i', 'inv', 'items', 'status', 'health'],
  inspect: [
    'inspect',
    'x',
    'examine',
    'look at',
    'look in',
    'look inside',
    'look under',
    'look behind',
    'read',
    'search',
    'check',
    'study',
    'smell',
    'listen to',
    'touch',
    'look through',
    'push',
    'pull',
    'press',
    'turn',
    'lift',
    'knock on',
    'pet',
    'stroke',
    'feel',
  ],
  take: ['pickup', 'take', 'get', 'pick up', 'grab', 'steal', 'collect'],
  drop: ['drop', 'put down', 'discard'],
  use: ['use', 'eat', 'drink', 'apply', 'wear', 'put', 'insert', 'tie', 'wrap', 'wind', 'throw'],
  open: ['open', 'unlock', 'force', 'pry', 'break', 'kick'],
  equip: ['equip', 'wield'],
  attack: ['attack', 'hit', 'kill', 'fight', 'strike', 'punch'],
  talk: ['talk', 'talk to', 'talk with', 'speak to', 'speak with', 'ask'],
  trade: ['trade', 'trade with', 'give', 'offer', 'bribe', 'pay', 'show'],
  answer: ['answer', 'say'],
  solve: ['solve', 'solve puzzle'],
  'give-up': ['give up', 'giveup', 'step back'],
  hint: ['hint', 'hints'],
  idle: ['wait', 'z', 'listen', 'knock', 'hide', 'hide behind', 'hide in', 'jump'],
  exits: ['exits'],
  journal: ['journal', 'j', 'notes', 'clues', 'read journal'],
  score: ['score'],
  map: ['read map', 'map', 'm', 'open map', 'show map'],
  save: ['save'],
  load: ['load', 'restore', 'saves'],
  undo: ['undo'],
  again: ['again', 'g'],
  restart: ['restart'],
  help: ['help', '?', 'commands'],
  quit: ['quit', 'q', 'exit'],
} as const;

export type Verb = keyof typeof PHRASES;

const STAND_ALONE: Verb[] = [
  'inventory',
  'solve',
  'give-up',
  'hint',
  'exits',
  'journal',
  'score',
  'undo',
  'again',
  'restart',
  'help',
  'quit',
];

const LONGEST_FIRST = (Object.keys(PHRASES) as Verb[])
  .flatMap((verb) => PHRASES[verb].map((phrase) => ({ verb, words: phrase.split(' ') })))
  .sort((a, b) => b.words.length - a.words.length);

export const DIRECTION_WORDS = new Map<string, Direction | 'up' | 'down' | 'back'>([
  ...(['north', 'south', 'west', 'east', 'up', 'down'] as const).flatMap((way) => [
    [way, way] as const,
    [way.charAt(0), way] as const,
  ]),
  ['upstairs', 'up'],
  ['downstairs', 'down'],
  ['back', 'back'],
]);

export interface Sentence {
  verb: Verb;
  /** What follows the verb, as typed. */
  rest: string;
}

export function sentenceOf(text: string): Sentence | null {
  const typed = text.trim().split(/\s+/);
  const match = LONGEST_FIRST.find(
    ({ verb, words }) =>
      words.every((word, place) => typed[place]?.toLowerCase().replace(/(?<=.)[!?,]+$/, '') === word) &&
      (typed.length === words.length || !STAND_ALONE.includes(verb)),
  );
  return match
    ? { verb: match.verb, rest: text.trim().replace(new RegExp(`^(\\S+\\s*){${match.words.length}}`), '') }
    : null;
}

export const HELP = [
  'Moving: go <direction> (or n, s, e, w), go to <a room you have seen>, flee <direction>, exits, read map, read map <floor>.',
  'Looking: explore (l), inspect <thing> (x), inventory (i), journal, score.',
  'Things: pickup <item> (take, take all), drop <item>, use <item>, equip <weapon>.',
  'People: talk <someone>, trade <someone>, give <item> to <someone>, attack <monster>.',
  'Puzzles: type the answer, or hint, give up, solve.',
  'The game: save <name>, load <name>, load checkpoint, undo, again, restart, help, quit.',
  'Chain commands with “then” or a full stop. Part of a name will do, and so will “it”.',
];
