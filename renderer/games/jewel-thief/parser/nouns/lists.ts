import type { Noun } from '../../rules/nouns';
import { type Clause, isALink } from '../clause';
import { directionIn } from '../words/directions';
import { matching, partsOf } from '../words/names';

export const ALL = 'all|everything|it all|them all|the lot';
export const EXCEPT = 'except(?: for)?|but(?: not)?|apart from|other than|excluding';

export const EVERYBODY = /^every(one|body)\b/i;

const EVERYTHING = new RegExp(`^(?:${ALL}|everyone|everybody)$`, 'i');
const EXCEPTING = new RegExp(`^(.+?),?\\s+(?:${EXCEPT})\\s+(.+)$`, 'i');
const LATE_EXCEPTION = new RegExp(`^(${ALL})\\s+(.+?),?\\s+((?:${EXCEPT})\\s.+)$`, 'i');
const EVERY_ONE_OF = /^(?:all|both)\s+(?:of\s+)?(?=\S)/i;
const LONGEST = 60;

/** A noun phrase that names several things, and the words on either side of it. */
export interface NounList {
  before: string;
  text: string;
  after: string;
  /** As typed. Null for "all", which each verb takes in its own way. */
  members: string[] | null;
  /** Whether a member stands for everything that fits it, as in "both keys". */
  isPlural: boolean;
  exceptions: string[];
}

function listOf(before: string, text: string, after: string): NounList | undefined {
  const [, group = text, excepted = ''] = EXCEPTING.exec(text) ?? [];
  const members = EVERYTHING.test(group) ? null : partsOf(group.replace(EVERY_ONE_OF, ''));
  const isPlural = excepted !== '' || EVERY_ONE_OF.test(group);
  return !members || isPlural || members.length > 1
    ? { before, text, after, members, isPlural, exceptions: partsOf(excepted) }
    : undefined;
}

/** "Give the cook everything" names her first. */
const isSomebody = ({ scope }: Clause, text: string): boolean =>
  matching(text, [...scope.npcs, ...scope.foes]).length > 0;

/** Every stretch of the sentence that could be a list, the earliest and then the shortest first. */
function possibleLists(clause: Clause): NounList[] {
  const { now, rest } = clause;
  const late = LATE_EXCEPTION.exec(rest);
  const [, all, place = '', exception] = late ?? [];
  const isAPlace = isALink(place.split(' ')[0] ?? '') || directionIn(now, place);
  const words = (isAPlace ? `${all} ${exception} ${place}` : rest).split(/\s+/);
  if (words.length > LONGEST) return [];
  const said = (from: number, to?: number): string => words.slice(from, to).join(' ');
  const links = (at: number): boolean =>
    isALink(words[at] ?? '') && !/^and$/i.test(words[at] ?? '') && !/^(except|apart)$/i.test(words[at - 1] ?? '');
  const places = [...words.keys()];
  const starts = places.filter((at) => at === 0 || links(at - 1) || isSomebody(clause, said(0, at)));
  const ends = [...places.filter((at) => links(at) || directionIn(now, said(at))), words.length];
  return starts.flatMap((start) =>
    ends.flatMap((end) => {
      const text = said(start, end);
      return (end > start && !clause.isAName(text) && listOf(said(0, start), text, said(end))) || [];
    }),
  );
}

/** The list in a sentence, if it has one. */
export function listIn(clause: Clause): NounList | undefined {
  if (
    !new RegExp(`,|\\b(and|both|every\\w+|${ALL}|${EXCEPT})\\b`, 'i').test(clause.rest) ||
    clause.isAName(clause.rest)
  )
    return undefined;
  const lists = possibleLists(clause);
  const isFound = (text: string): boolean => clause.candidates(text).length > 0;
  const sure = lists.filter(({ members, exceptions }) =>
    [...(members ?? []), ...exceptions].every((text) => clause.isAName(text)),
  );
  const surest = sure.findLast(({ before }) => before === sure[0]?.before);
  if (surest) return surest;
  // A list with a slip in it is still a list, so that the slip is reported and nothing is done by halves.
  const start = lists.findLast(({ before }) => isSomebody(clause, before))?.before ?? '';
  return lists.find(
    ({ members, before, text, exceptions }) =>
      !members ||
      (before === start &&
        members.every((member) => clause.split(member)[2] === '') &&
        (exceptions.length > 0 || /\sand\s/i.test(text)
          ? start !== '' || members.some(isFound)
          : members.every(isFound))),
  );
}

export const isSame = (one: Noun, other: Noun): boolean => one.kind === other.kind && one.id === other.id;
