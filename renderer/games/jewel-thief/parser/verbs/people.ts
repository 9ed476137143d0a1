import { openTopics } from '../../rules/actions/dealing';
import type { Noun } from '../../rules/nouns';
import type { Situation } from '../../rules/state';
import type { Character } from '../../world/model';
import { quoted } from '../../world/problems';
import { get } from '../../world/queries';
import { authoredUse } from '../authored';
import type { Clause } from '../clause';
import { doing, type Meaning, refusal, together } from '../meaning';
import { type Reading, usage } from '../usage';
import { matching, nounWords, partsOf, wordsOf } from '../words/names';
import { itemIn } from './handling';
import { recalling } from './recalling';

const SMALL_TALK =
  /^(the|and|for|you|your|are|was|who|why|how|can|get|has|her|his|him|she|its|any|not|did|out|what|that|this|with|will|have|does|know|about|where|there)$/;

const wordsThatMatter = (text: string): string[] =>
  nounWords(text).filter((word) => word.length > 2 && !SMALL_TALK.test(word));

/** The first name of the topic that a text raises with someone. The whole text is tried, and then its words, last first. */
export function topicIn(now: Situation, npc: string, text: string, isWhole = false): string | undefined {
  const topics = openTopics(now, get(now.world.characters, npc)).map(({ names }) => ({ id: '', names }));
  const words = isWhole ? [] : wordsThatMatter(text).reverse();
  // "How do I get in?" holds the whole of a topic's name, "get in".
  const said = ` ${wordsOf(text).join(' ')} `;
  const within = topics.filter(({ names }) =>
    names.map(nounWords).some((name) => !isWhole && name.length > 1 && said.includes(` ${name.join(' ')} `)),
  );
  return [...matching(text, topics), ...within, ...words.flatMap((each) => matching(each, topics))][0]?.names[0];
}

function withPerson(
  clause: Clause,
  text: string,
  command: (person: string) => string,
  then: (person: Noun) => Meaning,
): Meaning {
  const { npcs, foes } = clause.scope;
  if (text === '' && npcs.length + foes.length === 0) return clause.antic();
  const first = npcs.length > 0 ? [npcs, foes] : [foes];
  return clause.withNoun(text, { command, first }, (noun) =>
    noun.kind === 'character' ? then(noun) : clause.antic(noun),
  );
}

const isAPerson = (clause: Clause, text: string): boolean =>
  clause.candidates(text, [clause.scope.npcs]).some(({ kind }) => kind === 'character');

/** "cook the pie" as a person and the rest, with the longest name that fits. */
function personFirst(clause: Clause, text: string): [person: string, rest: string] {
  const words = text.split(/\s+/);
  const namesSomebody = (name: string): boolean =>
    isAPerson(clause, name) &&
    (!name.includes(' ') || matching(name, clause.scope.things).length > 0 || /^the \S+$/i.test(name));
  const length = words.findLastIndex((_, place) => namesSomebody(words.slice(0, place + 1).join(' '))) + 1;
  return [words.slice(0, length).join(' '), words.slice(length).join(' ')];
}

/** What would be said of a thing in sight, if it were shown. */
function topicOfAThing({ now, scope }: Clause, npc: Character, subject: string): string | undefined {
  const things = matching(subject, scope.things);
  return openTopics(now, npc).find(({ items }) => things.some(({ id }) => items.includes(id)))?.names[0];
}

function asked(clause: Clause, person: Noun, subject: string): Meaning {
  const { now } = clause;
  const { id } = person;
  const npc = get(now.world.characters, id);
  const raising = (topic: string | null): Meaning => doing({ type: 'ask', id, topic }, person);
  const listed = topicIn(now, id, subject, true) ? [] : partsOf(subject).map((part) => topicIn(now, id, part, true));
  if (listed.length > 1 && listed.every(Boolean))
    return together([...new Set(listed)].map((topic) => raising(topic ?? null)));
  const topic = topicIn(now, id, subject) ?? topicOfAThing(clause, npc, subject);
  return (topic ? undefined : recalling(now, npc, wordsThatMatter(subject))) ?? raising(topic ?? null);
}

export const talk: Reading = (clause) => {
  const { now, rest } = clause;
  const linked = /^(?:(?!about\s)(.*?)\s+)??(?:about|for|of|with|regarding)\s+(.+)$/i.exec(
    clause.isAName(rest) ? '' : rest,
  );
  const [leader, after] = personFirst(clause, rest);
  const isOnlyATopic = clause.verb === 'ask' && now.npcs.length > 0;
  const [who = '', about = ''] =
    linked && (!leader || linked[1]) ? linked.slice(1) : leader || isOnlyATopic ? [leader, after] : [rest];
  const command = (person: string): string => (about ? `ask ${person} about ${about}` : `talk to ${person}`);
  return withPerson(clause, who, command, (person) => {
    const { id } = person;
    if (about === '' || get(now.world.characters, id).topics.length === 0) return doing({ type: 'talk', id }, person);
    const meant = /^(it|that|them)$/i.test(about) ? clause.candidates(about)[0]?.names[0] : undefined;
    const subject = /^(him|her|it|your)self$/i.test(about) ? `self ${person.names[0]}` : (meant ?? about);
    return asked(clause, person, subject);
  });
};

/** "give pie to cook", "give cook the pie", "bribe cook with pie", "buy whistle from porter" and "trade cook". */
function personAndItem(clause: Clause): [person: string, item: string] {
  const { rest, phrase } = clause;
  const [first, link, second] = clause.split();
  if (phrase === 'buy') return [second, ''];
  if (link === 'to' || (link !== '' && !isAPerson(clause, first) && isAPerson(clause, second))) return [second, first];
  if (link === 'for') return isAPerson(clause, first) ? [first, ''] : ['', first];
  if (link !== '') return [first, second];
  return rest === '' ? ['', ''] : personFirst(clause, rest);
}

export function offer(type: 'trade' | 'show'): Reading {
  return (clause) => {
    const { now, scope } = clause;
    if (scope.npcs.length + scope.foes.length === 0 && !/\sto\s/i.test(clause.rest)) return clause.antic();
    const [who, what] = personAndItem(clause);
    const verb = type === 'show' ? 'show' : 'give';
    return withPerson(
      clause,
      who,
      (person) => (what ? `${verb} ${what} to ${person}` : `trade with ${person}`),
      (person) => {
        if (what === '' && type === 'trade') return doing({ type, id: person.id, item: null }, person);
        const missing = `You are not carrying ${quoted(what)}.`;
        const search = {
          command: (item: string): string => `${verb} ${item} to ${person.names[0]}`,
          first: [scope.carried],
          isAnItem: true,
          missing,
        };
        return clause.withNoun(what.replace(/^(\d+|two|three|four|five|six)\s+/i, ''), search, (item) => {
          if (item.kind !== 'item') return refusal(missing);
          return (
            (type === 'trade' ? authoredUse(now, item, person) : undefined) ??
            doing({ type, id: person.id, item: item.id }, person, item)
          );
        });
      },
    );
  };
}

const strike = usage({
  noun: ({ foes, npcs }) => [foes, npcs],
  second: ({ carried, lying }) => [carried, lying],
  alone: ({ scope }) => (scope.foes.length === 0 ? refusal('There is nothing here to attack.') : undefined),
  means(clause, target, weapon) {
    const written = weapon && authoredUse(clause.now, target, weapon);
    if (written || target.kind !== 'character') return written;
    return doing({ type: 'attack', id: target.id, weapon: itemIn(clause, weapon)?.id }, target);
  },
});

/** A lone enemy is suggested for any name that fits nothing. */
export const attack: Reading = (clause) => {
  const [foe, another] = clause.scope.foes;
  const [target] = clause.split();
  if (!foe || another || target === '' || clause.candidates(target).length > 0) return strike(clause);
  const suggestion = `attack ${clause.rest.replace(target, () => foe.names[0]?.toLowerCase() ?? '')}`;
  return { type: 'refusal', text: `Did you mean “${suggestion}”?`, suggestion };
};
