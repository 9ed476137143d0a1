import { isAnswer } from '../rules/actions/answers';
import type { Noun } from '../rules/nouns';
import type { Situation } from '../rules/state';
import { firstCommand } from './chain';
import { asUseOfTheAnswer, isAGuess } from './guesses';
import { doing, type Meaning, type Question, together } from './meaning';
import { Scope } from './nouns/scope';
import { understand } from './understand';
import { withoutLink } from './usage';
import { directionIn } from './words/directions';
import { matching } from './words/names';
import { sentenceOf } from './words/sentence';

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];
const COMMANDS_REMEMBERED = 4;

function choiceIn(text: string, { choices, complete }: Question): string | undefined {
  const reply = text.toLowerCase().replace(/^the\s+|\s+one$/g, '');
  const named = matching(reply, choices);
  const chosen =
    named.length === 1 ? named[0] : choices[/^\d$/.test(reply) ? Number(reply) - 1 : ORDINALS.indexOf(reply)];
  if (!chosen) return named.length > 0 ? complete(text) : undefined;
  const [name = chosen.id] = chosen.names;
  return complete(chosen.kind === 'detail' || matching(name, choices).length > 1 ? chosen.id : name);
}

/** The parser's memory between commands: what "it", "again" and "oops" refer to, and what it has just asked. */
export class Conversation {
  #recent: Noun[][] = [];
  #destination: string | null = null;
  #last: string | null = null;
  #before: { command: string; meaning: Meaning } | null = null;

  /** The latest command, with "again" or the reply to a question spelt out. */
  get command(): string {
    return this.#before?.command ?? '';
  }

  /** What the first command of a line means, and the rest of the line. */
  next(now: Situation, line: string): [Meaning, rest: string] {
    const puzzle = now.state.puzzle === null ? undefined : now.waitingPuzzle;
    const [first, rest] = puzzle && isAnswer(puzzle, line) ? [line, ''] : firstCommand(now, line);
    if (first === '') return [together([]), rest];

    // A reply to the parser's own question is never a try at the puzzle, right or wrong.
    const reply = this.#asReply(now, first);
    const isRight = (text: string): boolean => puzzle !== undefined && isAnswer(puzzle, text);
    const command = reply ?? (isRight(first) ? first : (asUseOfTheAnswer(now, first) ?? this.#recalled(now, first)));
    const asAnswer = doing({ type: 'answer', text: command });
    const understood = isRight(command)
      ? asAnswer
      : (this.#onward(now, command) ?? understand(now, command, this.#recent));
    const meaning = puzzle && isAGuess(now, puzzle, command, understood) ? asAnswer : understood;

    this.#before = { command, meaning };
    if (meaning.type !== 'unknown') this.#last = command;
    this.notice(meaning);
    return [meaning, rest];
  }

  /** A click, too, says what "it" is. */
  notice(meaning: Meaning): void {
    if (meaning.type === 'walk') this.#destination = meaning.room;
    if (meaning.type === 'actions' && meaning.about.length > 0)
      this.#recent = [meaning.about, ...this.#recent].slice(0, COMMANDS_REMEMBERED);
  }

  /** "Continue" takes up a walk that stopped short. */
  #onward(now: Situation, text: string): Meaning | undefined {
    if (now.state.room === this.#destination) this.#destination = null;
    const isAsked = /^(continue|proceed|resume|(carry|go|walk) on|keep (going|walking))\W*$/i.test(text);
    return isAsked && this.#destination !== null ? { type: 'walk', room: this.#destination } : undefined;
  }

  #recalled(now: Situation, text: string): string {
    const sentence = sentenceOf(text, now.world);
    if (sentence?.verb === 'again') return this.#last ?? text;
    const { command = '', meaning } = this.#before ?? {};
    const badWord = meaning && 'badWord' in meaning ? meaning.badWord?.toLowerCase() : undefined;
    if (sentence?.verb !== 'oops' || sentence.rest === '' || !badWord) return text;
    return command.replace(/\S+/g, (word) => (word.toLowerCase() === badWord ? sentence.rest : word));
  }

  #asReply(now: Situation, text: string): string | undefined {
    const meaning = this.#before?.meaning;
    if (meaning && 'suggestion' in meaning && /^(y|yes)$/i.test(text)) return meaning.suggestion;
    if (meaning?.type !== 'question') return undefined;
    const { question } = meaning;
    if (question.choices.length > 0) return choiceIn(text, question);

    const completed = question.complete(text);
    const { things, details, neighbours } = new Scope(now);
    if (question.isOfAWay)
      return directionIn(now, text) || matching(text, neighbours).length > 0 ? completed : undefined;
    const namesAThing = matching(withoutLink(text), [...things, ...details]).length > 0 && text.length > 2;
    const isNoCommand = understand(now, text, this.#recent).type === 'unknown';
    return namesAThing || (isNoCommand && now.state.puzzle === null) ? completed : undefined;
  }
}
