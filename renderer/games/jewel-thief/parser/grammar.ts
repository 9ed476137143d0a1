import type { Command } from '../content/commands';
import { repliesTo } from '../content/verbs';
import type { Noun } from '../rules/nouns';
import { askForTheOther, authoredListener, authoredUse } from './authored';
import type { Clause } from './clause';
import { doing, type Meaning, refusal } from './meaning';
import { exitFor } from './nouns/doors';
import type { Scope } from './nouns/scope';
import { type Reading, usage } from './usage';
import { applying, consume, itemIn, put, switching, throwing, use } from './verbs/handling';
import { takeOrDrop } from './verbs/lists';
import { close, open } from './verbs/locks';
import { finding, inspect, inspecting, listen } from './verbs/looking';
import { attack, offer, talk } from './verbs/people';
import { hide, into, leave, move, movement } from './verbs/places';
import { wait } from './verbs/waiting';

const toHand = ({ carried, lying }: Scope): Noun[][] => [carried, lying];
const plain =
  (type: 'inventory' | 'exits' | 'solve' | 'give-up'): Reading =>
  () =>
    doing({ type });
const ofTheSession =
  (type: 'hint' | 'journal' | 'score' | 'undo' | 'restart' | 'help'): Reading =>
  () => ({ type });
const named =
  (type: 'save' | 'load' | 'map'): Reading =>
  ({ rest }) => ({ type, name: rest });

function answer(clause: Clause): Meaning {
  const { now, rest, phrase } = clause;
  const isToSomebody =
    now.npcs.length > 0 && /^(hello|hi|good evening)\b|\sto\s+\p{L}/iu.test(rest) && phrase === 'say';
  const [npc] = clause.scope.npcs;
  if (npc && (isToSomebody || !now.waitingPuzzle)) return doing({ type: 'talk', id: npc.id }, npc);
  if (!now.waitingPuzzle && phrase !== 'answer') return authoredListener(now) ?? clause.antic();
  return doing(rest === '' ? { type: 'solve' } : { type: 'answer', text: rest });
}

/** How the words after each verb are read. */
const GRAMMAR: Record<Command, Reading> = {
  go: (clause) => movement(clause, 'go'),
  enter: (clause) => movement(clause, 'go'),
  climb: (clause) => movement(clause, 'go'),
  flee: (clause) => movement(clause, 'flee'),
  sneak: (clause) => movement(clause, 'sneak'),
  peek: (clause) => movement(clause, 'peek'),
  move,
  leave,
  hide,
  wait,
  listen,

  look: inspect,
  inspect,
  inventory: plain('inventory'),
  exits: plain('exits'),

  take: (clause) => takeOrDrop(clause, 'take'),
  drop: (clause) => takeOrDrop(clause, 'drop'),
  use: usage({
    noun: toHand,
    means: (clause, noun, target) =>
      clause.phrase === 'try' && !target && exitFor(clause.now, noun) ? open(clause) : use(clause, noun, target),
  }),
  eat: usage({ noun: toHand, means: consume }),
  drink: usage({ noun: toHand, means: consume }),
  equip: usage({
    noun: toHand,
    means: (clause, noun) => itemIn(clause, noun) && doing({ type: 'equip', id: noun.id }, noun),
  }),
  wear: usage({
    noun: toHand,
    means: (clause, noun) => switching('wear', 'wearable')(clause, noun) ?? applying(clause, noun),
  }),
  'take-off': usage({
    noun: toHand,
    means: (clause, noun) =>
      clause.now.has(`worn:${noun.id}`) ? doing({ type: 'take-off', id: noun.id }, noun) : takeOrDrop(clause, 'take'),
  }),
  light: usage({ noun: toHand, means: switching('light', 'light') }),
  'put-out': usage({ noun: toHand, means: switching('put-out', 'light') }),
  open,
  unlock: open,
  force: open,
  close,
  put: usage({ noun: toHand, needs: 'in', means: put }),
  throw: throwing,

  attack,
  talk,
  ask: talk,
  show: offer('show'),
  trade: offer('trade'),

  answer,
  solve: plain('solve'),
  'give-up': plain('give-up'),
  hint: ofTheSession('hint'),

  journal: ofTheSession('journal'),
  score: ofTheSession('score'),
  map: named('map'),
  save: named('save'),
  load: named('load'),
  undo: ofTheSession('undo'),
  restart: ofTheSession('restart'),
  help: ofTheSession('help'),
  quit: ({ now, phrase }) =>
    phrase === 'exit' && now.state.hiding !== null ? doing({ type: 'come-out' }) : { type: 'quit' },
  // The conversation deals with these two, when there is anything for them to refer to.
  again: () => refusal('There is no command to repeat yet.'),
  oops: () => refusal('There is no word to correct. After a slip, type “oops” and the word that you meant.'),
};

/** Antics that lay hands on scenery, and so find what it hides. */
const SEARCHING = [
  'push',
  'pull',
  'turn',
  'lift',
  'touch',
  'pet',
  'rub',
  'knock',
  'poke',
  'shake',
  'reach',
  'smell',
  'empty',
  'dig',
  'pick',
  'pickpocket',
  'break',
  'kick',
  'sit',
];
/** Antics that put an item to its use. */
const WIELDING = [
  'tie',
  'wrap',
  'wind',
  'blow',
  'turn',
  'play',
  'ring',
  'swing',
  'wave',
  'attach',
  'release',
  'start',
  'stop',
  'pick',
  'break',
  'cut',
  'set',
];
/** Antics that are a way to open a door, if the thief has the means. */
const FORCING = ['break', 'kick', 'pick'];

function anticOn(clause: Clause, noun: Noun, second?: Noun): Meaning | undefined {
  const { now, verb } = clause;
  const isWielding = WIELDING.includes(verb);
  const counted = verb === 'count' ? [noun, second].find((each) => each?.kind === 'detail') : undefined;
  if (counted) return inspecting(counted);
  if (second) {
    const [tool, target] = noun.kind === 'item' ? [noun, second] : [second, noun];
    return isWielding ? (authoredUse(now, tool, target) ?? applying(clause, tool, target)) : undefined;
  }
  if (verb === 'jump' && /\bin(to)?$/.test(clause.phrase)) return into(clause, noun);
  const forced = FORCING.includes(verb) ? open(clause) : undefined;
  if (forced?.type === 'actions' && forced.actions[0]?.type === 'unlock') return forced;
  return (
    (SEARCHING.includes(verb) ? finding(clause, noun) : undefined) ??
    (isWielding ? applying(clause, noun) : undefined) ??
    askForTheOther(clause, noun)
  );
}

const anyAntic = usage({ second: toHand, means: anticOn });

/** What the game itself makes of a sentence. */
export function meaningOf(clause: Clause): Meaning {
  const { verb, now, rest } = clause;
  if (Object.hasOwn(GRAMMAR, verb)) return GRAMMAR[verb as Command](clause);
  if (verb === 'lock' && rest !== '') return close(clause);
  const isDialling = (verb === 'set' || verb === 'turn') && /(^|\s)to\s+\S/i.test(rest) && now.waitingPuzzle;
  if (isDialling) return doing({ type: 'answer', text: `${verb} ${rest}` });
  const replies = repliesTo(verb);
  const heedsNoNoun = replies ? replies.thing === undefined : rest === '';
  return heedsNoNoun ? clause.antic() : anyAntic(clause);
}
