import { gistOf, isAnswer, isBesideThePoint, isPadded, offersNothing } from '../rules/actions/answers';
import { answersThePuzzle, hasAUseHere } from '../rules/actions/handling';
import { responseTo } from '../rules/actions/responses';
import type { Noun } from '../rules/nouns';
import type { Situation } from '../rules/state';
import type { Puzzle } from '../world/model';
import { get } from '../world/queries';
import { Clause } from './clause';
import type { Meaning } from './meaning';
import { isADoor } from './nouns/doors';
import { matching, nounWords } from './words/names';
import { type Sentence, sentenceOf } from './words/sentence';

/** Typed alone, these are a command left unfinished. Any other word that wants a noun is likelier to be an answer. */
const EVERYDAY = [
  'go',
  'inspect',
  'take',
  'drop',
  'use',
  'equip',
  'open',
  'unlock',
  'attack',
  'talk',
  'ask',
  'trade',
  'show',
  'put',
  'throw',
  'peek',
  'sneak',
  'eat',
  'drink',
  'wear',
];

function isALoneGuess(now: Situation, { answers }: Puzzle, { verb }: Sentence, meaning: Meaning): boolean {
  if (meaning.type === 'question') return !EVERYDAY.includes(verb);
  // "Sing" is free, unless the answer is some such word as "sleep".
  const isAnAntic = meaning.type === 'actions' && meaning.actions[0]?.type === 'antic';
  return isAnAntic && answers.some((answer) => sentenceOf(answer, now.world)?.rest === '');
}

/** Whether a noun is the same sort of thing as one that the answer names: another portrait, another word on the sign. */
function isLikeTheAnswer(clause: Clause, { answers }: Puzzle, noun: Noun): boolean {
  const { now, verb } = clause;
  const named = answers
    .flatMap((answer) => [answer, sentenceOf(answer, now.world)?.rest || answer])
    .flatMap((text) => clause.candidates(text));
  if (noun.kind === 'prose') return named.some(({ id }) => id === noun.id);
  if (noun.kind === 'detail')
    return (
      !isADoor(noun) && clause.candidates(answers[0]?.split(' ').at(-1) ?? '').some(({ kind }) => kind === 'detail')
    );
  if (noun.kind !== 'item' || verb !== 'use' || !named.some(({ kind }) => kind === 'item')) return false;
  const { type, light, wearable, container } = get(now.world.items, noun.id);
  return type === 'useable' && !light && !wearable && !container && !hasAUseHere(now, noun.id);
}

/** Whether a command would come to nothing but words. */
function isIdle(meaning: Meaning): boolean {
  if (meaning.type !== 'actions') return meaning.type === 'refusal' || meaning.type === 'question';
  return meaning.actions.every(({ type }) => ['antic', 'use', 'inspect-detail', 'ask'].includes(type));
}

/**
 * Whether a command that is not the answer was a try at it. Curiosity is free, but a sentence costs an attempt if it
 * would have solved the puzzle with the answer for its noun, and its noun is no thing or much like the answer.
 * Otherwise every code could be tried for nothing, as "use 1234".
 */
export function isAGuess(now: Situation, puzzle: Puzzle, command: string, meaning: Meaning): boolean {
  if (meaning.type === 'unknown') return !meaning.suggestion && !isBesideThePoint(puzzle, command);
  const gist = gistOf(puzzle, command);
  const sentence = sentenceOf(command, now.world);
  if (!sentence) return isPadded(command) && gist !== '' && isIdle(meaning);
  const { verb, phrase, rest } = sentence;
  const [action] = meaning.type === 'actions' ? meaning.actions : [];
  if (action?.type === 'antic' && responseTo(now, action.verb, action.nouns)) return false;
  if (rest === '') return isALoneGuess(now, puzzle, sentence, meaning);
  if (!isIdle(meaning) || offersNothing(puzzle, command)) return false;

  const isANumber = /^[\d\s:.,/-]+$/.test(rest) && !['take', 'drop', 'save', 'load', 'map', 'wait'].includes(verb);
  const couldSolve =
    isAnswer(puzzle, `${phrase} ${puzzle.answers[0]}`) ||
    puzzle.answers.map((answer) => sentenceOf(answer, now.world)).some((own) => own?.verb === verb && own.rest !== '');
  if (!couldSolve && !isANumber) return false;

  const clause = new Clause(now, sentence, []);
  // In "pull the lever for the fox bin", what is tried is the fox.
  const isWrapped = gist !== '' && nounWords(gist).length < nounWords(rest).length;
  if (meaning.type === 'refusal' && !isWrapped) {
    const items = [...now.world.items.values()].map(({ id, name }) => ({ id, names: [name] }));
    return !meaning.suggestion && matching(rest, items).length === 0;
  }
  if (meaning.type === 'question' && !isWrapped) return false;
  const [noun] = isWrapped || meaning.type !== 'actions' ? clause.candidates(gist) : meaning.about;
  return isANumber || !noun || isLikeTheAnswer(clause, puzzle, noun);
}

/** Where a puzzle wants an item and the thief has it, any way of putting the item to work is the answer. */
export function asUseOfTheAnswer(now: Situation, command: string): string | undefined {
  const needed = now.waitingPuzzle?.needs?.item;
  const item = needed && now.held(needed) > 0 ? get(now.world.items, needed) : undefined;
  if (!item || !answersThePuzzle(now, item)) return undefined;
  const { verb = '' } = sentenceOf(command, now.world) ?? {};
  const namesIt = nounWords(command).includes(nounWords(item.name).at(-1) ?? '');
  return namesIt && !['inspect', 'look', 'take', 'drop', 'ask', 'show', 'save', 'load'].includes(verb)
    ? `use ${item.name}`
    : undefined;
}
