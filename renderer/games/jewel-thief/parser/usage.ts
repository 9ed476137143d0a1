import { capitalised } from '../../../core/words';
import { repliesTo } from '../content/verbs';
import type { Noun } from '../rules/nouns';
import type { Clause } from './clause';
import { asking, type Meaning } from './meaning';
import type { Scope } from './nouns/scope';

export type Reading = (clause: Clause) => Meaning;

/** A line of the grammar: a verb, a noun, and perhaps a linking word and a second noun. */
export interface Usage {
  /** Where each noun is likeliest to be. Everything else in sight is tried after. */
  noun?(scope: Scope): Noun[][];
  second?(scope: Scope): Noun[][];
  /** The link to ask with, when there must be a second noun. */
  needs?: string;
  /** With no noun at all. */
  alone?(clause: Clause): Meaning | undefined;
  /** Undefined where the rules have nothing to do, which leaves it to the narrator. */
  means?(clause: Clause, noun: Noun, second?: Noun): Meaning | undefined;
}

export function usage({ noun, second, needs, alone, means }: Usage): Reading {
  return (clause) => {
    const { scope, phrase, verb } = clause;
    const [firstText, link, secondText] = clause.split();
    const first = noun?.(scope) ?? [];
    if (firstText === '') {
      const isComplete = repliesTo(verb)?.alone !== undefined && !first[0]?.length;
      const meaning = alone?.(clause) ?? (isComplete ? clause.antic() : undefined);
      if (meaning) return meaning;
    }

    const command = (one: string, other = secondText, by = link): string =>
      [phrase, one, ...(other ? [by, other] : [])].join(' ');
    return clause.withNoun(firstText, { command, first }, (one) => {
      const named = firstText || (one.names[0] ?? '');
      if (secondText !== '') {
        const search = { command: (other: string): string => command(named, other), first: second?.(scope) };
        return clause.withNoun(secondText, search, (other) => means?.(clause, one, other) ?? clause.antic(one, other));
      }
      const meaning = means?.(clause, one);
      const by = link || needs;
      if (meaning || !needs || one.kind !== 'item') return meaning ?? clause.antic(one);
      return asking(`${capitalised(command(named, 'what', by))}?`, (other) => command(named, withoutLink(other), by));
    });
  };
}

/** Of a reply such as "with the key". */
export const withoutLink = (reply: string): string => reply.replace(/^(with|to|in|into|on|at|about)\s+/i, '');
