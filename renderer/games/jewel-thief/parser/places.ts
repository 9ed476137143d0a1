import { exitViews } from '../rules/describe';
import { wayBack } from '../rules/moving';
import type { Situation } from '../rules/state';
import { type Direction, exitsOf } from '../world/model';
import { doing, type Meaning, refusal } from './meaning';
import { matching, nounWords } from './names';
import { withNoun } from './noun-finder';
import { Scope } from './scope';
import { DIRECTION_WORDS } from './vocabulary';

type Verb = 'go' | 'flee';

/** Null when the text is no direction at all. */
function byDirection(now: Situation, verb: Verb, text: string): Meaning | null {
  const way = DIRECTION_WORDS.get(
    nounWords(text)
      .join(' ')
      .replace(/ (the )?stairs$/, ''),
  );
  if (!way) return null;
  const move = (direction: Direction | undefined, otherwise: string): Meaning =>
    direction ? doing({ type: verb, direction }) : refusal(otherwise);
  if (way === 'back') return move(wayBack(now), 'There is no way back from here.');
  if (way === 'up' || way === 'down')
    return move(exitViews(now).find(({ stairs }) => stairs === way)?.direction, `There is no way ${way} from here.`);
  return doing({ type: verb, direction: way });
}

export function movement(now: Situation, verb: Verb, text: string): Meaning {
  if (text === '') {
    if (verb === 'flee') return doing({ type: 'flee', direction: null });
    return { type: 'question', text: 'Go where?', question: { choices: [], complete: (reply) => `go ${reply}` } };
  }
  const scope = new Scope(now);
  const search = {
    command: (place: string): string => `${verb} to ${place}`,
    missing: 'You know of no such place. Try a direction, such as “north”.',
  };
  const byName = (): Meaning => {
    const visited = verb === 'go' ? scope.visited : [];
    const named = visited.filter(({ id, names }) =>
      [id, ...names].some((name) => name.toLowerCase() === text.toLowerCase()),
    );
    return withNoun(text, null, { ...search, among: [named, scope.neighbours, visited] }, ({ id }) => {
      const exits = exitsOf(now.room).filter(([, to]) => to === id);
      const [direction] =
        exits.find(([each]) => now.isOpen(now.room, each)) ??
        (verb === 'go' && now.has(`room:${id}`) ? [] : (exits[0] ?? []));
      return direction ? doing({ type: verb, direction }) : { type: 'walk', room: id };
    });
  };
  return byDirection(now, verb, text) ?? byName();
}

/** A direction, or a neighbouring room's name, with no verb. */
export function bareMovement(now: Situation, text: string): Meaning | null {
  const namesANeighbour = /\p{L}/u.test(text) && matching(text, new Scope(now).neighbours).length > 0;
  return byDirection(now, 'go', text) ?? (namesANeighbour ? movement(now, 'go', text) : null);
}
