import type { Action } from '../rules/actions';
import type { Noun } from './scope';

/** Something that the parser has asked, and how a reply to it becomes a command. */
export interface Question {
  choices: Noun[];
  /** The command so far, with the reply put in. */
  complete(reply: string): string;
}

export type Meaning =
  | { type: 'actions'; actions: Action[]; about?: Noun }
  | { type: 'walk'; room: string }
  | { type: 'hint' | 'journal' | 'score' | 'undo' | 'again' | 'restart' | 'help' | 'quit' }
  | { type: 'save' | 'load' | 'map'; name: string }
  | { type: 'question'; text: string; question: Question }
  /** A known command that cannot be carried out; `suggestion` is what "yes" would do instead. */
  | { type: 'refusal'; text: string; suggestion?: string }
  | { type: 'unknown'; text: string; suggestion?: string };

export const doing = (action: Action, about?: Noun): Meaning => ({ type: 'actions', actions: [action], about });
export const refusal = (text: string): Meaning => ({ type: 'refusal', text });
