import type { Replies } from '../content/antics/replies';
import { repliesTo } from '../content/verbs';
import type { Noun } from '../rules/nouns';
import { nounName } from './naming';

/** For a verb of an author's, on something that it was not written for. */
const NOTHING_COMES: Replies = {
  alone: 'Nothing comes of that here.',
  thing: 'You try that on {it}, and nothing comes of it.',
};

/** Scenery with a capital is somebody who is only spoken of, or seen from afar. */
const isSomebody = ({ kind, names: [name = ''] }: Noun): boolean =>
  kind === 'character' || ((kind === 'detail' || kind === 'prose') && /^\p{Lu}/u.test(name));

export function anticText(verb: string, [noun, other]: Noun[]): string {
  const { alone, thing, person, self, pair } = repliesTo(verb) ?? NOTHING_COMES;
  const particular = (other && pair) || (noun && isSomebody(noun) && person) || (noun?.kind === 'me' && self);
  const reply = (noun && (particular || thing)) || alone || NOTHING_COMES.alone || '';
  return reply.replace(/\{(it|other)\}/g, (_, which) => {
    const named = which === 'it' ? noun : other;
    return named ? nounName(named) : '';
  });
}
