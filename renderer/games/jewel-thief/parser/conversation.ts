import { isAnswer, LEAD_IN } from '../rules/puzzles';
import type { Situation } from '../rules/state';
import { firstCommand } from './chain';
import { doing, type Meaning, type Question, refusal } from './meaning';
import { matching } from './names';
import type { Noun } from './scope';
import { Understanding } from './understand';
import { sentenceOf } from './vocabulary';

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];

/** The parser's memory between commands: what "it" and "again" mean, and what it has just asked. */
export class Conversation {
  #it: Noun | null = null;
  #last: string | null = null;
  #question: Question | null = null;
  #suggestion: string | null = null;

  /** What the first command of a line means, and the rest of the line. */
  next(now: Situation, line: string): [Meaning, rest: string] {
    const puzzle = now.state.puzzle === null ? undefined : now.waitingPuzzle;
    const [first, rest] = puzzle && isAnswer(puzzle, line) ? [line, ''] : firstCommand(now, line);
    if (first === '') return [{ type: 'actions', actions: [] }, rest];

    const isRight = puzzle !== undefined && isAnswer(puzzle, first);
    const asked = isRight ? first : this.#asReply(now, first);
    const command = !isRight && sentenceOf(asked)?.verb === 'again' ? this.#last : asked;
    if (command === null) return [refusal('There is no command to repeat yet.'), ''];

    const understood = isRight ? doing({ type: 'answer', text: first }) : new Understanding(now, this.#it).of(command);
    const meaning =
      puzzle && isAGuess(now, command, understood) ? doing({ type: 'answer', text: command }) : understood;
    this.#question = meaning.type === 'question' ? meaning.question : null;
    this.#suggestion = ('suggestion' in meaning && meaning.suggestion) || null;
    if (meaning.type === 'actions') this.#it = meaning.about ?? this.#it;
    if (meaning.type !== 'unknown') this.#last = command;
    return [meaning, rest];
  }

  #asReply(now: Situation, text: string): string {
    if (this.#suggestion !== null && /^(y|yes)$/i.test(text)) return this.#suggestion;
    if (!this.#question) return text;
    const { choices, complete } = this.#question;
    const reply = text.toLowerCase().replace(/^the\s+|\s+one$/g, '');
    const named = matching(reply, choices);
    const chosen =
      named.length === 1 ? named[0] : choices[/^\d$/.test(reply) ? Number(reply) - 1 : ORDINALS.indexOf(reply)];
    if (chosen) {
      const hasATwin =
        chosen.kind === 'detail' || choices.some((other) => other !== chosen && other.names[0] === chosen.names[0]);
      return complete(hasATwin ? chosen.id : (chosen.names[0] ?? chosen.id));
    }
    const isANewCommand =
      named.length === 0 && (choices.length > 0 || new Understanding(now, null).of(text).type !== 'unknown');
    return isANewCommand ? text : complete(text);
  }
}

/** In a puzzle, whatever is no command is a wrong answer. So is "use 1234", or every code could be tried for nothing. */
function isAGuess(now: Situation, command: string, meaning: Meaning): boolean {
  if (meaning.type === 'unknown') return true;
  const object = command.replace(LEAD_IN, '').replace(/^(open|turn)\s+(?!(the\s+)?(door|gate))/i, '');
  if (object === command || meaning.type !== 'refusal' || meaning.suggestion) return false;
  return (
    matching(
      object,
      [...now.world.items.values()].map(({ id, name }) => ({ id, names: [name] })),
    ).length === 0
  );
}
