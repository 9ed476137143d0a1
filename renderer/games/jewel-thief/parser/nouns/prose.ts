import { described } from '../../rules/conditions';
import type { Noun } from '../../rules/nouns';
import { isDark } from '../../rules/sight';
import type { Situation } from '../../rules/state';
import { nounWords, singular, wordsOf } from '../words/names';
import { Scope } from './scope';

const EVERYWHERE = 'floor ground ceiling walls air shadows room';
const NO_NOUNS =
  /^(.?.|the|and|you|your|his|her|its|has|have|had|are|was|not|but|who|which|that|this|with|from|for|all|one|there)$/;

/** The texts that tell of what is here, the nearest to hand first. */
function textsOf(now: Situation): string[] {
  const { room, world, waitingPuzzle } = now;
  if (isDark(now)) return [`${EVERYWHERE} dark darkness`];
  const { things } = new Scope(now);
  return [
    described(now, [`room:${room.id}`], room.description),
    ...room.details.map(({ text }) => text),
    ...things.map(({ description = '' }) => description),
    ...Object.values(room.locks).map(({ shut }) => shut),
    waitingPuzzle ? `${waitingPuzzle.name} ${waitingPuzzle.question} puzzle lock` : '',
    ...(world.scenes.get(`room:${room.id}`) ?? []).map(({ text }) => text),
    `${EVERYWHERE} ${room.name}`,
  ];
}

/** Whatever the text has named is there, though the world has no record of it. Its ID says which text. */
export function mentioned(now: Situation, typed: string): Noun | undefined {
  const words = nounWords(typed);
  const name = words.join(' ');
  const isElsewhere = [...now.world.items.values()].some((item) => nounWords(item.name).join(' ') === name);
  if (words.length === 0 || NO_NOUNS.test(words.at(-1) ?? '') || isElsewhere) return undefined;
  const place = textsOf(now).findIndex((text) => {
    const told = wordsOf(text).map(singular);
    return words.every((word) => told.includes(singular(word)));
  });
  // Somebody who is only mentioned keeps a capital, and so goes without an article.
  const isSomebody = [...now.world.characters.values()].some(
    (each) => wordsOf(each.name)[0] === name && /^\p{Lu}/u.test(typed),
  );
  return place === -1 ? undefined : { kind: 'prose', id: `text ${place}`, names: [isSomebody ? typed : name] };
}
