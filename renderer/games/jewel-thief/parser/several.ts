import { range } from '../../../core/lists';
import { repliesTo } from '../content/verbs';
import type { Noun } from '../rules/nouns';
import type { Item } from '../world/model';
import { get } from '../world/queries';
import { authored, authoredUse } from './authored';
import type { Clause } from './clause';
import { type Meaning, refusal, together } from './meaning';
import { EVERYBODY, isSame, listIn, type NounList } from './nouns/lists';
import { inFigures, matching } from './words/names';

// Any verb that takes a noun takes several, and is then done to each in turn.

/** What follows these is a way, a topic or free text. */
const TAKE_NO_LIST = 'go enter climb leave sneak peek flee wait hide ask answer find save load map'.split(' ');
/** These count and search for themselves, and need help only with a group that has exceptions. */
const HAVE_THEIR_OWN = ['take', 'drop', 'inspect', 'look'];
/** These take one from a stack, so they are done again for each. */
const SPEND_ONE = ['throw', 'eat', 'drink'];
const MOST_TIMES = 99;

/** What "all" means to a verb. */
function everythingFor({ now, scope, verb }: Clause): Noun[] {
  const items = scope.things.filter(({ kind }) => kind === 'item');
  const those = (fits: (item: Item) => unknown): Noun[] => items.filter(({ id }) => fits(get(now.world.items, id)));
  switch (verb) {
    case 'eat':
    case 'drink':
      return those(({ type }) => type === 'consumable');
    case 'wear':
      return those(({ id, wearable }) => wearable && !now.has(`worn:${id}`));
    case 'take-off':
      return those(({ id }) => now.has(`worn:${id}`));
    case 'light':
    case 'put-out':
      return those(({ id, light }) => light && now.has(`lit:${id}`) === (verb === 'put-out'));
    case 'open':
    case 'close':
      return those(({ id, container }) => container && now.has(`open:${id}`) === (verb === 'close'));
    case 'put':
    case 'throw':
    case 'trade':
    case 'show':
    case 'use':
      return scope.carried.filter(({ id }) => !now.has(`worn:${id}`));
    case 'attack':
      return scope.foes;
    case 'talk':
      return scope.npcs;
    default:
      return scope.things;
  }
}

/** In "mix the drops and the cocoa", one is done to the other. */
function isAPair(clause: Clause, { before, after, members, isPlural }: NounList): boolean {
  if (before !== '' || after !== '' || isPlural || members?.length !== 2) return false;
  if (authored(clause)) return true;
  const [one, other] = members.map((member) => clause.candidates(member)[0]);
  if (!one || !other) return false;
  if (clause.verb !== 'use' && clause.verb !== 'put') return repliesTo(clause.verb)?.pair !== undefined;
  return other.kind !== 'item' || one.kind !== 'item' || authoredUse(clause.now, one, other) !== undefined;
}

function isLeftToTheVerb(clause: Clause, list: NounList): boolean {
  const { verb } = clause;
  if (!HAVE_THEIR_OWN.includes(verb)) return isAPair(clause, list);
  const isMoving = verb === 'take' || verb === 'drop';
  if (!list.members) return !EVERYBODY.test(list.text) && (isMoving || list.exceptions.length === 0);
  return (
    !list.isPlural || (list.exceptions.length === 0 && /^all\b/i.test(list.text) && nounsOf(clause, list).length < 2)
  );
}

function nounsOf(clause: Clause, { members, before, text, after }: NounList): Noun[] {
  const { scope, verb } = clause;
  if (EVERYBODY.test(text)) return [...scope.npcs, ...scope.foes];
  const likeliest = verb === 'take' ? scope.lying : verb === 'drop' ? scope.carried : everythingFor(clause);
  if (members) return members.flatMap((member) => clause.candidates(member, [likeliest]));
  // The bag is no part of the "all" that goes into it.
  const others = [before, after].flatMap((words) => matching(clause.split(words)[0], scope.things));
  return likeliest.filter((noun) => !others.some((other) => isSame(noun, other)));
}

const timesFor = ({ now, verb }: Clause, { id }: Noun): number =>
  SPEND_ONE.includes(verb) ? Math.min(MOST_TIMES, Math.max(1, now.held(id))) : 1;

/** Words that can mean only this thing, wherever in a sentence they stand. */
function wordsFor(clause: Clause, { id, names: [name = id] }: Noun): string {
  return /^[\p{L}’' -]+$/u.test(name) && clause.candidates(name).length === 1 && !/\s\p{Ll}/u.test(name) ? name : id;
}

/** A question about one of a list, or a mend for it, must lead back to the whole list. */
function ofTheWhole(meaning: Meaning, widen: (command: string) => string): Meaning {
  if (meaning.type === 'question') {
    const complete = (reply: string): string => widen(meaning.question.complete(reply));
    const text = meaning.question.choices.length > 0 ? meaning.text : widen(meaning.text);
    return { ...meaning, text, question: { ...meaning.question, complete } };
  }
  if (meaning.type !== 'refusal' || !meaning.suggestion) return meaning;
  const suggestion = widen(meaning.suggestion);
  return { ...meaning, suggestion, text: meaning.text.replace(meaning.suggestion, () => suggestion) };
}

/** "Throw two coins north" is done twice, if there are two. */
function counted(clause: Clause, read: (command: string) => Meaning): Meaning | undefined {
  const { now, scope, verb, phrase, rest } = clause;
  const [, digits, name = '', after = ''] = /^([1-9]\d?)\s+(\S+)(.*)$/.exec(inFigures(rest)) ?? [];
  const [item] = digits && SPEND_ONE.includes(verb) && !clause.isAName(rest) ? matching(name, scope.carried) : [];
  return (
    item && together(range(Math.min(Number(digits), now.held(item.id))).map(() => read(`${phrase} ${name}${after}`)))
  );
}

/** The meaning of a sentence that has a list for a noun. `read` gives that of a sentence with one thing in its place. */
export function forSeveral(clause: Clause, read: (command: string) => Meaning): Meaning | undefined {
  const { verb, phrase } = clause;
  const replies = repliesTo(verb);
  if (TAKE_NO_LIST.includes(verb) || (replies && !replies.thing)) return undefined;
  const list = listIn(clause);
  if (!list) return counted(clause, read);
  if (isLeftToTheVerb(clause, list)) return undefined;

  const { before, text, after, members, isPlural, exceptions } = list;
  const sentence = (noun: string): string => [phrase, before, noun, after].filter(Boolean).join(' ');
  const nouns = nounsOf(clause, list);
  // A slip in an exception must not cost the one thing that was to be kept.
  const unclear = [...(members ?? []), ...exceptions].find((part) => {
    const { length } = clause.candidates(part, [nouns]);
    return length === 0 || (length > 1 && !isPlural && !/^them$/i.test(part));
  });
  if (unclear !== undefined) {
    const command = (noun: string): string => sentence(text.replace(unclear, () => noun));
    const doubt = clause.withNoun(unclear, { command, first: [nouns] }, () => together([]));
    if (doubt.type !== 'actions') return doubt;
  }

  const kept = exceptions.flatMap((exception) => clause.candidates(exception, [nouns]));
  const names =
    members && !isPlural
      ? members
      : nouns
          .filter((noun) => !kept.some((each) => isSame(noun, each)))
          .flatMap((noun) => range(timesFor(clause, noun)).map(() => wordsFor(clause, noun)));
  if (names.length === 0) return refusal(`There is nothing ${kept.length > 0 ? 'else ' : ''}to ${phrase}.`);
  return together(
    names.map((name) => ofTheWhole(read(sentence(name)), (command) => command.replace(name, () => text))),
  );
}
