import type { Replies } from '../content/gestures/replies';
import { repliesTo } from '../content/verbs';
import type { Noun } from '../rules/nouns';
import { nounName } from './naming';

/** For a verb of an author's, on something that it was not written for. */
const NOTHING_COMES: Replies = {
  alone: 'Nothing comes of that here.',
  thing: 'You try that on {it}, and nothing comes of it.',
};

export function gestureText(verb: string, [noun, other]: Noun[]): string {
  const { alone, thing, person, self, pair } = repliesTo(verb) ?? NOTHING_COMES;
  const particular = (other && pair) || (noun?.kind === 'character' && person) || (noun?.kind === 'me' && self);
  const reply = (noun && (particular || thing)) || alone || NOTHING_COMES.alone || '';
  return reply.replace(/\{(it|other)\}/g, (_, which) => {
    const named = which === 'it' ? noun : other;
    return named ? nounName(named) : '';
  });
}
