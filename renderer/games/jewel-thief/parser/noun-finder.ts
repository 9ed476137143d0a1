import { at } from '../../../core/lists';
import { capitalised, listed } from '../../../core/words';
import { quoted } from '../world/problems';
import { type Meaning, refusal } from './meaning';
import { matching, nearestWord, nounWords, wordsOf } from './names';
import type { Noun } from './scope';

const PRONOUN = /^(it|them|him|her)$/i;

export interface NounSearch {
  /** The command, given a noun. */
  command(noun: string): string;
  /** Where to look, the likeliest first. */
  among: Noun[][];
  /** What to say of a noun that fits nothing. */
  missing?: string;
}

function whichOne(choices: Noun[], command: NounSearch['command']): Meaning {
  const names = choices.slice(0, 9).map(({ names }) => at(names, 0));
  const shown = new Set(names).size < names.length ? names.map((name, place) => `(${place + 1}) ${name}`) : names;
  return { type: 'question', text: `Which one: ${listed(shown, 'or')}?`, question: { choices, complete: command } };
}

/** Finds the one thing meant and hands it to `then`; or asks which; or says that it is not here. */
export function withNoun(
  text: string,
  it: Noun | null,
  { command, among, missing }: NounSearch,
  then: (noun: Noun) => Meaning,
): Meaning {
  const likeliest = among[0] ?? [];
  if (text === '') {
    if (likeliest.length === 1) return then(at(likeliest, 0));
    return { type: 'question', text: `${capitalised(command('what'))}?`, question: { choices: [], complete: command } };
  }
  if (PRONOUN.test(text)) {
    const meant = among
      .flat()
      .find(({ kind, id, names }) => kind === it?.kind && id === it.id && names[0] === it.names[0]);
    return meant
      ? then(meant)
      : refusal(
          it
            ? `${capitalised(at(it.names, 0))} is not here for that.`
            : `It is not clear what ${quoted(text)} means. Name the thing.`,
        );
  }

  for (const nouns of among) {
    const found = matching(text, nouns);
    if (found.length > 0) return found.length === 1 ? then(at(found, 0)) : whichOne(found, command);
  }
  const known = among.flat().filter(({ kind }) => kind !== 'detail');
  const vocabulary = [...new Set(known.flatMap(({ names }) => names.flatMap(wordsOf)))];
  const mended = nounWords(text)
    .map((word) => (vocabulary.includes(word) ? word : (nearestWord(word, vocabulary) ?? word)))
    .join(' ');
  const cause = missing ?? `You see no ${quoted(text)} here.`;
  if (matching(mended, known).length === 0) return refusal(cause);
  return { type: 'refusal', text: `${cause} Did you mean “${command(mended)}”?`, suggestion: command(mended) };
}
