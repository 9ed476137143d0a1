import type { Noun } from '../../rules/nouns';
import { get } from '../../world/queries';
import type { Clause } from '../clause';
import { doing, type Meaning, refusal, together } from '../meaning';
import { exitFor, isAStair } from '../nouns/doors';
import { ALL, EXCEPT } from '../nouns/lists';
import { inFigures, matching, partsOf, singular, wordsOf } from '../words/names';
import { finding } from './looking';

type Verb = 'take' | 'drop';

const EVERYTHING = new RegExp(`^(?:${ALL})(?:\\s+(?:from|in|out of)\\s+(.+?))?(?:,?\\s+(?:${EXCEPT})\\s+(.+))?$`, 'i');

const likeliest = ({ scope }: Clause, type: Verb): Noun[] => (type === 'take' ? scope.lying : scope.carried);

/** "All" leaves out what is fixed, what is worn, and what is already stowed in the pack. */
function allOf(clause: Clause, type: Verb, from: string | undefined): Noun[] {
  const { now } = clause;
  const holds = (containers: { id: string }[], id: string): boolean =>
    containers.some((container) => now.contentsOf(container.id).some(({ item }) => item === id));
  const named = from === undefined ? [] : clause.candidates(from).filter(({ kind }) => kind === 'item');
  const isLoose = (id: string): boolean =>
    !holds(clause.scope.carried, id) || now.itemsIn(now.room).some(({ item }) => item === id);
  return likeliest(clause, type).filter(({ id }) =>
    type === 'drop'
      ? !now.has(`worn:${id}`)
      : get(now.world.items, id).fixed === null && (named.length > 0 ? holds(named, id) : isLoose(id)),
  );
}

function allBut(clause: Clause, type: Verb, all: Noun[], [exception, ...others]: string[], typed: string): Meaning {
  if (exception === undefined) {
    const none = refusal(type === 'take' ? 'There is nothing here to take.' : 'You have nothing to drop.');
    return all.length > 0 ? together(all.map((noun) => doing({ type, id: noun.id }, noun))) : none;
  }
  const without = (left: Noun[]): Meaning =>
    allBut(
      clause,
      type,
      all.filter(({ id }) => !left.some((noun) => noun.id === id)),
      others,
      typed,
    );
  const found = clause.candidates(exception, [all]);
  // A slip in the exception must not drop the one thing that was to be kept.
  return found.length > 0
    ? without(found)
    : clause.withNoun(exception, { command: (noun) => `${type} ${typed.replace(exception, noun)}` }, (noun) =>
        without([noun]),
      );
}

/** An item that the text has called something else, as in "A few coins" of the Purse. */
function describedAs(text: string, nouns: Noun[]): Noun[] {
  const typed = singular(wordsOf(text).at(-1) ?? '');
  return nouns.filter(({ description = '' }) =>
    wordsOf(description.split(/[.!?:]\s/, 1)[0] ?? '')
      .map(singular)
      .includes(typed),
  );
}

function one(clause: Clause, type: Verb, text: string): Meaning {
  const from = likeliest(clause, type);
  const isAName = matching(text, from).length > 0;
  const [, digits, rest = text] =
    (!isAName && /^(?:all\s+(?:of\s+)?|([1-9]\d{0,8})\s+)(.+)/i.exec(inFigures(text))) || [];
  const count = digits ? Number(digits) : /^an? (?!few|couple|pair|handful|lot)/i.test(text) ? 1 : undefined;
  const moving = (noun: Noun): Meaning => doing({ type, id: noun.id, count }, noun);
  const [name, link, place] = clause.split(rest);
  // Whoever reaches into scenery for a thing that is not yet in sight finds what it hides.
  const isUnseen = type === 'take' && link !== '' && matching(name, clause.scope.things).length === 0;
  const [cache] = isUnseen ? clause.candidates(place) : [];
  const found = cache && finding(clause, cache);
  if (found) return found;
  const them = /^them$/i.test(name) ? clause.candidates(name).filter(({ kind }) => kind === 'item') : [];
  if (them.length > 0) return together(them.map(moving));

  const command = (noun: string): string => [type, digits, noun].filter(Boolean).join(' ');
  return clause.withNoun(name, { command, first: [from, clause.scope.things] }, (noun) => {
    if (noun.kind === 'item') return moving(noun);
    const stair = type === 'take' && isAStair(noun) ? exitFor(clause.now, noun) : undefined;
    if (stair) return doing({ type: 'go', direction: stair });
    const [meant, another] = noun.kind === 'prose' && type === 'take' ? describedAs(name, from) : [];
    if (meant && !another) return moving(meant);
    return (
      (type === 'take' ? finding(clause, noun) : undefined) ?? doing({ type: 'antic', verb: type, nouns: [noun] }, noun)
    );
  });
}

/** Taking and dropping, which alone go by counts, and by where a thing is. */
export function takeOrDrop(clause: Clause, type: Verb): Meaning {
  const { rest } = clause;
  const all = EVERYTHING.exec(rest === '' && likeliest(clause, type).length === 0 ? 'all' : rest);
  const choice = type === 'take' && all && !all[2] && clause.now.world.choices.get(clause.now.room.id);
  if (choice) return refusal(choice.text);
  if (all) return allBut(clause, type, allOf(clause, type, all[1]), partsOf(all[2] ?? ''), rest);
  const parts = rest === '' || clause.isAName(rest) ? [rest] : partsOf(rest);
  return together((parts.length > 0 ? parts : ['']).map((part) => one(clause, type, part)));
}
