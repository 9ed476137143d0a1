import { at } from '../../../core/lists';
import { capitalised, listed } from '../../../core/words';
import type { Noun } from '../rules/nouns';
import { isDark } from '../rules/sight';
import type { Situation } from '../rules/state';
import { quoted } from '../world/problems';
import { asking, doing, type Meaning, refusal } from './meaning';
import { isAPartOfTheBody, ownerIn } from './nouns/bodies';
import { mentioned } from './nouns/prose';
import { Scope } from './nouns/scope';
import { matching, nounWords, singular, wordsOf } from './words/names';
import type { Sentence } from './words/sentence';
import { nearestWord } from './words/typos';

const LINK =
  /(?:^|\s+)(out of|next to|with|using|to|towards?|at|onto|on|into|inside|in|from|off|about|for|under|underneath|beneath|behind|through|over|a?round|against|between|beside|by|near|down|up|along|across|and)(?:\s+|$)/i;

export const isALink = (word: string): boolean => LINK.exec(word)?.[0] === word;

export interface NounSearch {
  /** The command, given a noun. */
  command(noun: string): string;
  /** Where to look before anywhere else, the likeliest first. */
  first?: Noun[][];
  /** What to say of a noun that fits nothing. */
  missing?: string;
  /** Then "it" passes over any scenery that has been spoken of since. */
  isAnItem?: boolean;
}

function whichOne(choices: Noun[], command: NounSearch['command']): Meaning {
  const shown = choices.slice(0, 9);
  const names = shown.map((noun) => at(noun.names, 0));
  const hasTwins = new Set(names.map((name) => name.toLowerCase())).size < names.length;
  const told = ({ description = '' }: Noun): string => (description ? ` ${quoted(description)}` : '');
  const labels = hasTwins ? shown.map((noun, place) => `(${place + 1}) ${names[place]}${told(noun)}`) : names;
  return asking(`Which one: ${listed(labels, 'or')}?`, command, choices);
}

/** Scenery has many names, and a reply should use the one that was typed. */
function asCalled(noun: Noun, typed: string): Noun {
  if (noun.kind !== 'detail' && noun.kind !== 'prose') return noun;
  const [used] = matching(
    typed,
    noun.names.map((name) => ({ id: '', names: [name] })),
  );
  return { ...noun, names: [...new Set([...(used?.names ?? []), ...noun.names])] };
}

/** A sentence being read, as things stand: it finds what the words after the verb refer to. */
export class Clause implements Sentence {
  readonly now: Situation;
  readonly scope: Scope;
  readonly verb: string;
  readonly phrase: string;
  readonly rest: string;
  /** What each of the last few commands was about, the latest first. */
  readonly #recent: Noun[][];

  constructor(now: Situation, { verb, phrase, rest }: Sentence, recent: Noun[][]) {
    this.now = now;
    this.scope = new Scope(now);
    this.verb = verb;
    this.phrase = phrase;
    this.rest = rest;
    this.#recent = recent;
  }

  /** The verb, on these things, with only whatever an author or the narrator makes of it. */
  antic(...nouns: Noun[]): Meaning {
    return doing({ type: 'antic', verb: this.verb, nouns }, ...nouns.slice(0, 1));
  }

  isAName(text: string): boolean {
    const { things, details } = this.scope;
    const named = [...things, ...details].map(({ id, names }) => ({ id, names }));
    return matching(text, named).length > 0;
  }

  /** "key in lock" as its two nouns and the word between, unless something here really has that name. */
  split(text = this.rest): [first: string, link: string, second: string] {
    const found = this.isAName(text) ? null : LINK.exec(text);
    if (!found) return [text, '', ''];
    const [first, second] = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
    const link = (found[1] ?? '').toLowerCase();
    if (first === '') return this.split(second);
    // "Pat her on the head" is done to her.
    const saysWhere = /^(on|in|by)$/.test(link) && isAPartOfTheBody(second) && this.#people(first).length > 0;
    return saysWhere ? [first, '', ''] : [first, link, second];
  }

  /** Everything that a noun or a pronoun could mean, from the first place that has any. */
  candidates(text: string, first: Noun[][] = [], isAnItem = false): Noun[] {
    const among = [...first, ...this.scope.everything];
    const pronoun = /^(it|that|them|him|her)$/i
      .exec(text.replace(/^his(?=\s)/i, 'him').replace(/\s+(hand|arm|cheek|shoulder|face)$/i, ''))?.[0]
      .toLowerCase();
    if (pronoun) return this.#meantBy(pronoun, among.flat(), isAnItem);
    for (const nouns of among) {
      const found = matching(text, nouns);
      if (found.length > 0) return this.#doorsRatherThan(found, text) ?? found.map((noun) => asCalled(noun, text));
    }
    const owners = this.#people(ownerIn(text) ?? '');
    if (owners.length > 0) return owners;
    // "The red one" is named by its adjective.
    const [, adjective] = /^(.+)\s+ones?$/i.exec(text) ?? [];
    const described = adjective && among.map((nouns) => matching(adjective, nouns)).find(({ length }) => length > 0);
    if (described) return described;
    const prose = mentioned(this.now, text);
    return this.#byOneWord(text, among) ?? (prose ? [prose] : []);
  }

  /** Finds the one thing meant and hands it to `then`; or asks which; or says that it is not here. */
  withNoun(text: string, search: NounSearch, then: (noun: Noun) => Meaning): Meaning {
    const { command, first = [] } = search;
    if (text === '') {
      const [only, another] = first[0] ?? [];
      return only && !another ? then(only) : asking(`${capitalised(command('what'))}?`, command);
    }
    const found = this.candidates(text, first, search.isAnItem);
    if (found.length === 0) return this.#notFound(text, search);
    // An item is often part of the scenery too, and it is the item that can be handled.
    const items = found.filter(({ kind }) => kind !== 'detail');
    const [item, another] = items;
    const isTheOne = item && !another && (this.now.held(item.id) > 0 || this.twinsOf(item).length === found.length - 1);
    const choices = isTheOne ? items : found;
    return choices.length === 1 ? then(at(choices, 0)) : whichOne(choices, command);
  }

  /** The scenery that has the very name of an item or a character. */
  twinsOf({ kind, names: [name = ''] }: Noun): Noun[] {
    if (kind !== 'item' && kind !== 'character') return [];
    return this.scope.details.filter(({ names }) => names.some((each) => each.toLowerCase() === name.toLowerCase()));
  }

  #people(text: string): Noun[] {
    return text === '' ? [] : this.candidates(text).filter(({ kind }) => kind === 'character' || kind === 'me');
  }

  /** One takes or uses the Vault Key by calling it "vault", but what one opens or looks at is the vault's door. */
  #doorsRatherThan(found: Noun[], text: string): Noun[] | undefined {
    const isOnlyNamedAfter = ({ kind, names }: Noun): boolean =>
      kind === 'item' && names.every((name) => wordsOf(name).at(-1) !== wordsOf(text).at(-1));
    const items = found.filter(({ kind }) => kind !== 'detail');
    if (['take', 'drop', 'use'].includes(this.verb) || items.length === 0 || !items.every(isOnlyNamedAfter))
      return undefined;
    const doors = matching(`${text.replace(/\s*\bdoor$/i, '')} door`.trim(), this.scope.lockedDoors);
    return doors.length > 0 || this.verb === 'unlock' ? doors : undefined;
  }

  /** "The lit window" and "the towel back" each name a thing; but "the iron key" is never the brass one. */
  #byOneWord(text: string, among: Noun[][]): Noun[] | undefined {
    const words = nounWords(text);
    if (words.length < 2 || words.length > 8) return undefined;
    const { items, characters, rooms } = this.now.world;
    for (const [place, word] of [...words.entries()].reverse()) {
      const endsSo = ({ kind, names }: Noun): boolean =>
        kind !== 'room' && names.some((name) => singular(wordsOf(name).at(-1) ?? '') === singular(word));
      const found =
        word.length < 3 ? undefined : among.map((nouns) => nouns.filter(endsSo)).find(({ length }) => length > 0);
      if (!found) continue;
      const phrases = [words[place - 1], words[place + 1]].flatMap((other) => (other ? [[word, other]] : []));
      const isOfAnother = [...items.values(), ...characters.values(), ...rooms.values()].some(({ name }) =>
        phrases.some((phrase) => phrase.every((each) => wordsOf(name).includes(each))),
      );
      return isOfAnother ? undefined : found.map((noun) => asCalled(noun, word));
    }
    return undefined;
  }

  #meantBy(pronoun: string, inSight: Noun[], isAnItem: boolean): Noun[] {
    const isHere = (noun: Noun): boolean =>
      noun.kind === 'prose'
        ? mentioned(this.now, at(noun.names, 0)) !== undefined
        : inSight.some(
            ({ kind, id, names }) => kind === noun.kind && id === noun.id && names.includes(at(noun.names, 0)),
          );
    if (pronoun === 'him' || pronoun === 'her') {
      const spokenOf = this.#recent.flat().find((noun) => noun.kind === 'character' && isHere(noun));
      const present = [...this.scope.npcs, ...this.scope.foes];
      if (spokenOf || present.length > 0) return spokenOf ? [spokenOf] : present;
      // A statue or a waxwork may be "him".
      return (this.#recent[0] ?? []).filter((noun) => noun.kind === 'detail' && isHere(noun));
    }
    // After "talk to cook", "give it to her" still means the pie.
    const isAnNpc = ({ kind, id }: Noun): boolean => kind === 'character' && this.now.npcs.some((npc) => npc.id === id);
    const couldBe = (noun: Noun): boolean => (isAnItem ? noun.kind === 'item' : !isAnNpc(noun));
    const things = this.#recent.map((nouns) => nouns.filter(couldBe)).find(({ length }) => length > 0);
    return (things ?? this.#recent[0] ?? []).filter(isHere).slice(pronoun === 'them' ? 0 : -1);
  }

  #notFound(text: string, { command, missing }: NounSearch): Meaning {
    if (/^(it|that|them|him|her)$/i.test(text))
      return refusal(`It is not clear what ${quoted(text)} means. Name the thing.`);
    // Scenery is never suggested: finding it is the game.
    const { things } = this.scope;
    const vocabulary = [...new Set(things.flatMap(({ names }) => names.flatMap(wordsOf)))];
    const words = nounWords(text);
    const badWord = words.find((word) => !vocabulary.includes(word));
    const mended = words
      .map((word) => (vocabulary.includes(word) ? word : (nearestWord(word, vocabulary) ?? word)))
      .join(' ');
    const sought = quoted(text.replace(/^(the|an?|some|my)\s+/i, ''));
    const cause =
      missing ?? (isDark(this.now) ? `It is too dark to find any ${sought}.` : `You see no ${sought} here.`);
    if (matching(mended, things).length === 0) return { type: 'refusal', text: cause, badWord };
    return {
      type: 'refusal',
      text: `${cause} Did you mean “${command(mended)}”?`,
      suggestion: command(mended),
      badWord,
    };
  }
}
