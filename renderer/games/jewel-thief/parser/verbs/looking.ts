import type { Action } from '../../rules/actions';
import { stillHidden } from '../../rules/finds';
import { detailIndexOf, type Noun } from '../../rules/nouns';
import type { Direction } from '../../world/directions';
import { withWhatIsHeld } from '../authored';
import type { Clause } from '../clause';
import { doing, type Meaning, together } from '../meaning';
import { exitFor } from '../nouns/doors';
import { usage } from '../usage';
import { directionIn } from '../words/directions';
import { matching, nounWords, partsOf } from '../words/names';

function inspection(noun: Noun): Action {
  switch (noun.kind) {
    case 'item':
    case 'character':
      return { type: `inspect-${noun.kind}`, id: noun.id };
    case 'detail':
      return { type: 'inspect-detail', index: detailIndexOf(noun) };
    case 'door':
      return { type: 'inspect-door', direction: noun.id as Direction };
    case 'me':
      return { type: 'inventory' };
    default:
      return { type: 'antic', verb: 'inspect', nouns: [noun] };
  }
}

export const inspecting = (noun: Noun): Meaning => doing(inspection(noun), noun);

/** Whoever handles a piece of scenery finds what is hidden in it, as one who inspects it does. */
export function finding({ now }: Clause, noun: Noun): Meaning | undefined {
  return noun.kind === 'detail' && stillHidden(now, detailIndexOf(noun)).length > 0 ? inspecting(noun) : undefined;
}

const withItsTwins = (clause: Clause, noun: Noun): Meaning => together([...clause.twinsOf(noun), noun].map(inspecting));
const inspectOne = usage({ means: withItsTwins });

function inspectEach(clause: Clause, parts: string[]): Meaning {
  const command = (noun: string): string => `${clause.phrase} ${noun}`;
  return together(parts.map((part) => clause.withNoun(part, { command }, (noun) => withItsTwins(clause, noun))));
}

export function inspect(clause: Clause): Meaning {
  const { now, scope, rest, verb, phrase } = clause;
  const [text, link] = clause.split();
  // What is searched for need not be in sight.
  const inspectNamed = (): Meaning => (link === 'for' ? inspectEach(clause, [text]) : inspectOne(clause));
  const typed = nounWords(text).join(' ');
  if (/^(all|everything)$/.test(typed)) return together([doing({ type: 'look' }), ...scope.things.map(inspecting)]);
  const parts = clause.isAName(rest) ? [] : partsOf(rest);
  // In "search the desk for coins and keys" there is only the desk.
  if (parts.length > 1 && clause.split(parts[0])[2] === '') return inspectEach(clause, parts);
  if (clause.isAName(text)) return inspectNamed();

  if (/^(pack|inventory|pockets)$/.test(typed)) return doing({ type: 'inventory' });
  if (typed === 'map') return { type: 'map', name: '' };
  const direction = directionIn(now, rest.replace(/^to\s+/i, ''));
  if (direction) return doing({ type: 'peek', direction });
  const titles = [
    'room',
    'here',
    'around',
    now.room.name,
    ...(now.waitingPuzzle ? ['puzzle', now.waitingPuzzle.name] : []),
  ];
  const isOfTheRoom =
    text === ''
      ? verb === 'look' || phrase === 'search' || rest !== ''
      : matching(text, [{ id: now.room.id, names: titles }]).length > 0;
  return isOfTheRoom ? doing({ type: 'look' }) : inspectNamed();
}

const listenTo = usage({
  means: (clause, noun) =>
    withWhatIsHeld(clause, noun) ?? (exitFor(clause.now, noun) ? doing({ type: 'listen' }) : finding(clause, noun)),
});

export function listen(clause: Clause): Meaning {
  const [text] = clause.split();
  const isForAnybody = text === '' || directionIn(clause.now, text) || /^(the )?(guards?|footsteps)$/i.test(text);
  return isForAnybody ? doing({ type: 'listen' }) : listenTo(clause);
}
