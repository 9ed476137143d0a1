import { answersThePuzzle, hasAUseHere } from '../../rules/actions/handling';
import type { Noun } from '../../rules/nouns';
import type { Item } from '../../world/model';
import { exitsOf, get } from '../../world/queries';
import { askForTheOther, authoredUse } from '../authored';
import type { Clause } from '../clause';
import { doing, type Meaning } from '../meaning';
import { exitFor } from '../nouns/doors';
import { type Reading, usage } from '../usage';
import { directionIn } from '../words/directions';
import { matching } from '../words/names';
import { isAContainer, unlockingWith } from './locks';
import { finding, inspecting } from './looking';

// What each verb means when it is done to a thing. Undefined leaves it to the narrator.

export const itemIn = ({ now }: Clause, noun?: Noun): Item | undefined =>
  noun?.kind === 'item' ? get(now.world.items, noun.id) : undefined;
const using = (noun: Noun): Meaning => doing({ type: 'use', id: noun.id }, noun);

/** Any handy verb does for "use", when the item is the key, the answer or the cure that is wanted here. */
export function applying(clause: Clause, noun: Noun, target?: Noun): Meaning | undefined {
  const item = itemIn(clause, noun);
  if (!item || target?.kind === 'character') return undefined;
  if (answersThePuzzle(clause.now, item)) return using(noun);
  const isACure =
    item.type === 'consumable' && (target?.kind === 'me' || (!target && /^(wrap|tie|wear)$/.test(clause.verb)));
  return (
    (target && clause.verb !== 'stop' ? unlockingWith(clause, target, noun) : undefined) ??
    (isACure || hasAUseHere(clause.now, item.id) ? using(noun) : undefined)
  );
}

export function use(clause: Clause, noun: Noun, target?: Noun): Meaning | undefined {
  const item = itemIn(clause, noun);
  const written = authoredUse(clause.now, noun, target);
  if (written) return written;
  if (!target)
    return item ? using(noun) : noun.kind === 'detail' ? (askForTheOther(clause, noun) ?? inspecting(noun)) : undefined;
  if (!item || target.kind !== 'character')
    return applying(clause, noun, target) ?? (item?.type === 'weapon' ? finding(clause, target) : undefined);
  if (get(clause.now.world.characters, target.id).type === 'npc')
    return doing({ type: 'trade', id: target.id, item: item.id }, target);
  return item.type === 'weapon' ? doing({ type: 'attack', id: target.id, weapon: item.id }, target) : undefined;
}

export function consume(clause: Clause, noun: Noun): Meaning | undefined {
  return itemIn(clause, noun)?.type === 'consumable' ? using(noun) : undefined;
}

export function put(clause: Clause, noun: Noun, target?: Noun): Meaning | undefined {
  const item = itemIn(clause, noun);
  if (!item) return undefined;
  const written = target && authoredUse(clause.now, noun, target);
  if (written) return written;
  if (target && isAContainer(clause.now, target))
    return doing({ type: 'put', id: item.id, container: target.id }, noun);
  if (target?.kind === 'me' && item.wearable) return doing({ type: 'wear', id: item.id }, noun);
  const isTheFloor = /^(floor|ground)$/.test(target?.names[0] ?? '');
  return isTheFloor ? doing({ type: 'drop', id: item.id }, noun) : applying(clause, noun, target);
}

/** For the verbs that switch an item's state, if it has that state. */
export function switching(type: 'wear' | 'take-off' | 'light' | 'put-out', has: keyof Item) {
  return (clause: Clause, noun: Noun): Meaning | undefined =>
    itemIn(clause, noun)?.[has] ? doing({ type, id: noun.id }, noun) : undefined;
}

const throwAt = usage({
  noun: ({ carried, lying }) => [carried, lying],
  means(clause, noun, target) {
    if (noun.kind !== 'item') return undefined;
    const direction = target && exitFor(clause.now, target);
    const thrown = doing({ type: 'throw', id: noun.id, direction: direction ?? null, at: target ?? null }, noun);
    return (target ? authoredUse(clause.now, noun, target) : applying(clause, noun)) ?? thrown;
  },
});

/** "Throw coin north" and "throw coin into the hall" name a way, where "throw bone at hound" names a thing. */
export const throwing: Reading = (clause) => {
  const { now, scope, rest, phrase } = clause;
  const [first, , second] = clause.split();
  const [, thing = '', lastWord = ''] = /^(.*?)\s+(?:to\s+(?:the\s+)?)?(\S+)$/.exec(rest) ?? [];
  const [room] = clause.isAName(second) ? [] : matching(second, scope.neighbours);
  const named = clause.isAName(rest) ? undefined : directionIn(now, lastWord);
  const direction = named ?? exitsOf(now.room).find(([, to]) => to === room?.id)?.[0];
  if (!direction) return throwAt(clause);
  const search = {
    command: (noun: string): string => `${phrase} ${noun} ${direction}`,
    first: [scope.carried, scope.lying],
  };
  return clause.withNoun(named ? thing : first, search, (noun) =>
    noun.kind === 'item' ? doing({ type: 'throw', id: noun.id, direction, at: null }, noun) : clause.antic(noun),
  );
};
