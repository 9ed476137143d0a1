import type { Action } from '../rules/actions';
import type { Noun } from '../rules/nouns';

/** Something that the parser has asked, and how a reply to it becomes a command. */
export interface Question {
  choices: Noun[];
  /** Whether it wants a direction, which would otherwise be taken for a new command. */
  isOfAWay?: boolean;
  /** The command so far, with the reply put in. */
  complete(reply: string): string;
}

/** A command that cannot be carried out. */
interface Failure {
  text: string;
  /** What "yes" would do instead. */
  suggestion?: string;
  /** The word that "oops" would replace. */
  badWord?: string;
}

export type Meaning =
  | { type: 'actions'; actions: Action[]; about: Noun[] }
  | { type: 'walk'; room: string }
  | { type: 'hint' | 'journal' | 'score' | 'undo' | 'restart' | 'help' | 'quit' }
  | { type: 'save' | 'load' | 'map'; name: string }
  /** An answer that the rules have no part in. */
  | { type: 'remark'; text: string }
  | { type: 'question'; text: string; question: Question }
  /** Of a refusal, the verb at least was known. */
  | ({ type: 'refusal' } & Failure)
  | ({ type: 'unknown' } & Failure);

/** `about` is what "it" may mean afterwards. */
export const doing = (action: Action, ...about: Noun[]): Meaning => ({ type: 'actions', actions: [action], about });
export const remark = (text: string): Meaning => ({ type: 'remark', text });
export const refusal = (text: string): Meaning => ({ type: 'refusal', text });

export function asking(text: string, complete: Question['complete'], choices: Noun[] = []): Meaning {
  return { type: 'question', text, question: { choices, complete } };
}

/** Several meanings as one; or the first that is not an action. */
export function together(meanings: Meaning[]): Meaning {
  const deeds = meanings.filter((each) => each.type === 'actions');
  const [actions, about] = [deeds.flatMap((each) => each.actions), deeds.flatMap((each) => each.about)];
  return meanings.find((each) => each.type !== 'actions') ?? { type: 'actions', actions, about };
}
