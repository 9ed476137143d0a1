import type { Action } from '../rules/actions';
import { keyHeldFor } from '../rules/moving';
import type { Situation } from '../rules/state';
import { DIRECTIONS } from '../world/model';
import { quoted } from '../world/problems';
import { doing, type Meaning, refusal } from './meaning';
import { matching, nearestWord, nounWords, wordsOf } from './names';
import { withNoun } from './noun-finder';
import { bareMovement, movement } from './places';
import { type Noun, Scope } from './scope';
import { DIRECTION_WORDS, PHRASES, sentenceOf } from './vocabulary';

const VERB_WORDS = [
  ...Object.values(PHRASES).flatMap((phrases) => phrases.flatMap((phrase) => phrase.split(' ', 1))),
  ...DIRECTION_WORDS.keys(),
];
const EVERYTHING = /^(all|everything)$/i;

/** Turns one sentence into a meaning, as things stand. It changes nothing. */
export class Understanding {
  readonly #now: Situation;
  readonly #scope: Scope;
  readonly #it: Noun | null;

  constructor(now: Situation, it: Noun | null) {
    this.#now = now;
    this.#scope = new Scope(now);
    this.#it = it;
  }

  of(text: string): Meaning {
    const sentence = sentenceOf(text);
    if (!sentence) return bareMovement(this.#now, text) ?? unknown(text);
    const { verb, rest } = sentence;
    const { carried, lying, foes, npcs } = this.#scope;

    switch (verb) {
      case 'go':
      case 'flee':
        return movement(this.#now, verb, rest);
      case 'look':
        return rest === '' ? doing({ type: 'look' }) : this.#inspect(rest);
      case 'inspect':
        return this.#inspect(rest.replace(/\s+(a?round|over|aside)$/i, ''));
      case 'take':
        return this.#move('take', rest, lying, carried);
      case 'drop':
        return this.#move('drop', rest, carried, lying);
      case 'use':
      case 'equip':
        return this.#simple(verb, this.#before(/\s(on|in|into|with|to|at|a?round)\s/i, rest), [carried, lying]);
      case 'open':
        return this.#open(rest);
      case 'attack':
        if (rest === '' && foes.length === 0) return refusal('There is nothing here to attack.');
        return this.#attack(this.#before(/\swith\s/i, rest));
      case 'talk':
        if (rest === '' && npcs.length === 0) return refusal('There is nobody here to talk to.');
        return this.#simple(verb, this.#before(/\sabout\s/i, rest), [npcs, foes]);
      case 'trade':
        return this.#trade(rest.replace(/^(him|her|them)\s+(?!with\s)(.+)/i, '$2'));
      case 'idle':
        return refusal('A moment passes, and nothing comes of it.');
      case 'answer':
        return rest === '' ? doing({ type: 'solve' }) : doing({ type: 'answer', text: rest });
      case 'inventory':
      case 'solve':
      case 'give-up':
      case 'exits':
        return doing({ type: verb });
      case 'save':
      case 'load':
      case 'map':
        return { type: verb, name: rest };
      default:
        return { type: verb };
    }
  }

  /** "key on door" is the key, unless something here really has that name. */
  #before(preposition: RegExp, text: string): string {
    return matching(text, this.#scope.things).length > 0 ? text : (text.split(preposition)[0] ?? '');
  }

  #simple(type: 'use' | 'equip' | 'attack' | 'talk', text: string, among: Noun[][]): Meaning {
    const command = (noun: string): string => `${type === 'talk' ? 'talk to' : type} ${noun}`;
    return withNoun(text, this.#it, { command, among: [...among, this.#scope.details] }, (noun) => {
      if (noun.kind !== 'detail') return doing({ type, id: noun.id }, noun);
      return type === 'use' ? inspecting(noun) : refusal('That would get you nowhere.');
    });
  }

  /** A mastiff is also a dog, so a lone enemy is suggested for any name that fits nothing. */
  #attack(text: string): Meaning {
    const { foes, npcs } = this.#scope;
    const meaning = this.#simple('attack', text, [foes, npcs]);
    if (meaning.type !== 'refusal' || meaning.suggestion || foes.length !== 1) return meaning;
    const suggestion = `attack ${foes[0]?.names[0]?.toLowerCase()}`;
    return { type: 'refusal', text: `Did you mean “${suggestion}”?`, suggestion };
  }

  #inspect(text: string): Meaning {
    const { things, details } = this.#scope;
    const { room, waitingPuzzle } = this.#now;
    const typed = nounWords(text).join(' ');
    if (/^(me|myself|self|pack|inventory)$/.test(typed)) return doing({ type: 'inventory' });
    if (EVERYTHING.test(text)) return { type: 'actions', actions: [{ type: 'look' }, ...things.map(inspection)] };

    const all = [...things, ...details];
    if (matching(text, all).length === 0) {
      const titles = ['room', 'here', 'around', room.name, ...(waitingPuzzle ? ['puzzle', waitingPuzzle.name] : [])];
      if (matching(text, [{ id: room.id, names: titles }]).length > 0) return doing({ type: 'look' });
    }
    const isInTheProse = typed !== '' && ` ${wordsOf(room.description).join(' ')} `.includes(` ${typed} `);
    const missing = isInTheProse ? 'You look closer, and find nothing more to it.' : undefined;
    return withNoun(text, this.#it, { command: (noun) => `inspect ${noun}`, among: [all], missing }, inspecting);
  }

  #move(type: 'take' | 'drop', text: string, from: Noun[], elsewhere: Noun[]): Meaning {
    if (EVERYTHING.test(text) || (text === '' && from.length === 0)) {
      if (from.length === 0)
        return refusal(type === 'take' ? 'There is nothing here to take.' : 'You are carrying nothing.');
      return { type: 'actions', actions: from.map(({ id }) => ({ type, id })) };
    }
    const isAName = matching(text, from).length > 0;
    const several = isAName ? [] : text.split(/\s*,\s*(?:and\s+)?|\s+and\s+/i).filter(Boolean);
    if (several.length > 1) {
      const meanings = several.map((part) => this.#move(type, part, from, elsewhere));
      return (
        meanings.find((each) => each.type !== 'actions') ?? {
          type: 'actions',
          actions: meanings.flatMap((each) => (each.type === 'actions' ? each.actions : [])),
        }
      );
    }

    const [, digits, name = text] = (!isAName && /^(?:all\s+|([1-9]\d{0,8})\s+)(.+)/i.exec(text)) || [];
    const command = (noun: string): string => [type, digits, noun].filter(Boolean).join(' ');
    const { foes, npcs, details } = this.#scope;
    return withNoun(name, this.#it, { command, among: [from, elsewhere, [...foes, ...npcs, ...details]] }, (noun) =>
      noun.kind === 'item'
        ? doing({ type, id: noun.id, count: digits ? Number(digits) : undefined }, noun)
        : refusal('That is not something to carry. You could inspect it.'),
    );
  }

  #open(text: string): Meaning {
    const [, tool] = text.split(/\swith\s/i);
    if (tool !== undefined) return this.of(`use ${tool}`);
    const { room } = this.#now;
    const locked = DIRECTIONS.filter((direction) => this.#now.isLocked(room, direction));
    const isADoor = text === '' || /\b(door|gate|lock|hatch|north|south|east|west)\b/i.test(text);
    if (!isADoor || !locked[0]) return isADoor ? refusal('Nothing here is locked against you.') : this.#inspect(text);
    const key = locked.map((direction) => keyHeldFor(this.#now, room, direction)).find(Boolean);
    return doing(key ? { type: 'use', id: key } : { type: 'go', direction: locked[0] });
  }

  #trade(text: string): Meaning {
    const { npcs, foes, carried } = this.#scope;
    if (npcs.length + foes.length === 0) return refusal('There is nobody here to deal with.');
    const people = [npcs, foes];
    const [, first = text, link = '', second = ''] =
      (matching(text, people.flat()).length === 0 && /^(.*?)\s(to|with)\s(.*)$/i.exec(text)) || [];
    const namesAPerson = first === '' || /^(him|her)$/i.test(first) || matching(first, people.flat()).length > 0;
    const [who, what] = namesAPerson && link.toLowerCase() !== 'to' ? [first, second] : [second, first];

    return withNoun(
      who,
      this.#it,
      { command: (noun) => (what ? `give ${what} to ${noun}` : `trade with ${noun}`), among: people },
      (person) => {
        if (what === '') return doing({ type: 'trade', id: person.id, item: null }, person);
        const command = (noun: string): string => `give ${noun} to ${person.names[0]}`;
        return withNoun(
          what.replace(/^\d+\s+/, ''),
          this.#it,
          { command, among: [carried], missing: `You are not carrying ${quoted(what)}.` },
          (item) => doing({ type: 'trade', id: person.id, item: item.id }, person),
        );
      },
    );
  }
}

function inspection({ kind, id }: Noun): Action {
  if (kind === 'detail') return { type: 'inspect-detail', index: Number(id.slice(1)) };
  return { type: kind === 'item' ? 'inspect-item' : 'inspect-character', id };
}

const inspecting = (noun: Noun): Meaning => doing(inspection(noun), noun);

function unknown(text: string): Meaning {
  const [first = '', ...rest] = text.trim().split(/\s+/);
  const verb = nearestWord(first.toLowerCase(), VERB_WORDS);
  const cause = `${quoted(text)} is not a command here.`;
  if (!verb) return { type: 'unknown', text: `${cause} Type “help” for the list.` };
  const suggestion = [verb, ...rest].join(' ');
  return { type: 'unknown', text: `${cause} Did you mean ${quoted(suggestion)}?`, suggestion };
}
