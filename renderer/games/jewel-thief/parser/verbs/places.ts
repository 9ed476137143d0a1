import { capitalised, listed } from '../../../../core/words';
import { wayBack } from '../../rules/actions/moving';
import type { Noun } from '../../rules/nouns';
import { exitViews } from '../../rules/sight';
import type { Situation } from '../../rules/state';
import type { Direction } from '../../world/directions';
import { exitsOf } from '../../world/queries';
import type { Clause } from '../clause';
import { doing, type Meaning, refusal } from '../meaning';
import { exitFor } from '../nouns/doors';
import { type Reading, usage } from '../usage';
import { directionIn } from '../words/directions';
import { matching, nounWords } from '../words/names';
import { finding, inspecting } from './looking';
import { goingByHearsay } from './whereabouts';

type Way = 'go' | 'flee' | 'sneak' | 'peek';

const NO_SUCH_PLACE = 'You know of no such place. Try a direction, such as “north”.';

/** Whoever makes off from a guard is fleeing. A monster still has to be fled from in so many words. */
function isChased({ foes, world }: Situation): boolean {
  return foes.length > 0 && foes.every((foe) => world.guards.some(({ id }) => id === foe.id));
}

/** A locked door that the thief walks into is "it" afterwards. */
function moving({ now, scope }: Clause, way: Way, direction: Direction): Meaning {
  const type = way !== 'peek' && isChased(now) ? 'flee' : way;
  return doing({ type, direction }, ...scope.lockedDoors.filter(({ id }) => id === direction));
}

/** The only one of some exits, or the question which. */
function oneOf(clause: Clause, type: Way, ways: Direction[]): Meaning {
  const [only, another] = ways;
  if (!only) return refusal('There is no such way from here.');
  if (!another) return moving(clause, type, only);
  const question = { choices: [], isOfAWay: true, complete: (way: string): string => `${type} ${way}` };
  return { type: 'question', text: `${capitalised(type)} which way: ${listed(ways, 'or')}?`, question };
}

const waysFrom = ({ now }: Clause): Direction[] => exitsOf(now.room).map(([direction]) => direction);

function inwards(clause: Clause, type: Way): Meaning {
  const { room, state } = clause.now;
  const onward = waysFrom(clause).filter((way) => room.exits[way] !== state.cameFrom);
  // A door that had to be unlocked is the way in, if any is.
  const doors = onward.filter((way) => room.locks[way]);
  return oneOf(clause, type, [doors, onward].find(({ length }) => length > 0) ?? waysFrom(clause));
}

function outwards(clause: Clause, type: Way): Meaning {
  if (clause.now.state.hiding !== null) return doing({ type: 'come-out' });
  const back = wayBack(clause.now);
  return oneOf(clause, type, back ? [back] : waysFrom(clause));
}

/** "north", "back", "in", and "down the steps". Undefined when the text is no direction at all. */
function byDirection(clause: Clause, type: Way, text: string): Meaning | undefined {
  const { now } = clause;
  const words = nounWords(text.replace(/^back\s+(?=\S)/i, '').replace(/^to(wards?)?\s+/i, ''));
  const whole = words.join(' ');
  if (/^(in|inside)$/.test(whole)) return inwards(clause, type);
  if (/^(out|outside)$/.test(whole)) return outwards(clause, type);
  if (whole === 'back') {
    const back = wayBack(now);
    return back ? moving(clause, type, back) : refusal('There is no way back from here.');
  }
  const [first = '', next = ''] = words;
  const isQualified =
    /^(the|through|to|into|stairs|steps|past|like|as|along|towards?)$/.test(next) ||
    (/^(up|down)$/.test(first) && !clause.isAName(text));
  const direction = directionIn(now, whole) ?? (isQualified ? directionIn(now, first) : undefined);
  return direction && moving(clause, type, direction);
}

function toRoom(clause: Clause, type: Way, { id }: Noun): Meaning {
  const { now } = clause;
  const exits = exitsOf(now.room).filter(([, to]) => to === id);
  const mayWalk = type === 'go' && now.knows(id);
  const [direction] = exits.find(([each]) => now.isOpen(now.room, each)) ?? (mayWalk ? [] : (exits[0] ?? []));
  return direction ? moving(clause, type, direction) : { type: 'walk', room: id };
}

function hidingIn({ now }: Clause, { names }: Noun): Meaning | undefined {
  const index = now.room.hidingPlaces.findIndex(
    (place) => matching(names[0] ?? '', [{ id: '', names: place.names }]).length > 0,
  );
  return index === -1 ? undefined : doing({ type: 'hide', index });
}

/** Scenery that is a way out under its first name is one under the rest, unless that is the name of a hiding place. */
function entranceOf({ now, scope, verb }: Clause, { kind, id, names: [typed = ''] }: Noun): Direction | undefined {
  const whole = verb === 'enter' && kind === 'detail' ? scope.details.find((each) => each.id === id) : undefined;
  const isCover = now.room.hidingPlaces.some(({ names }) => names.includes(typed));
  return whole && !isCover ? exitFor(now, whole) : undefined;
}

/** "Jump in the hamper", or into a boat that is a way out. */
export function into(clause: Clause, noun: Noun): Meaning | undefined {
  const direction = exitFor(clause.now, noun);
  return hidingIn(clause, noun) ?? (direction && moving(clause, 'go', direction));
}

function toThing(clause: Clause, type: Way, noun: Noun): Meaning {
  const direction = exitFor(clause.now, noun) ?? entranceOf(clause, noun);
  if (direction) return moving(clause, type, direction);
  if (type === 'peek' || clause.phrase === 'go through') return inspecting(noun);
  if (noun.kind === 'prose' && clause.verb === 'go') return refusal(NO_SUCH_PLACE);
  return (clause.verb === 'go' ? undefined : hidingIn(clause, noun)) ?? clause.antic(noun);
}

export function movement(clause: Clause, type: Way): Meaning {
  const { rest, scope, phrase, verb, now } = clause;
  if (rest === '') {
    if (type === 'flee') return doing({ type, direction: null });
    if (verb === 'enter') return inwards(clause, type);
    if (verb !== 'climb') return oneOf(clause, type, waysFrom(clause));
    const barred = phrase === 'descend' ? 'up' : /^ascend$|climbing$/.test(phrase) ? 'down' : null;
    const stairs = exitViews(now).filter((exit) => exit.stairs && exit.stairs !== barred);
    return stairs.length > 0
      ? oneOf(
          clause,
          type,
          stairs.map(({ direction }) => direction),
        )
      : clause.antic();
  }
  if (verb === 'enter' && /^(the )?(house|building|room|ship)$/i.test(rest)) return inwards(clause, type);
  const heading = byDirection(clause, type, rest);
  const isADeadEnd =
    heading?.type === 'actions' &&
    heading.actions.some((action) => 'direction' in action && action.direction && !now.room.exits[action.direction]);
  if (heading && !(isADeadEnd && /^(up|down)\s/i.test(rest))) return heading;

  const visited = type === 'go' ? scope.visited : [];
  const isARoom = matching(rest, [...scope.neighbours, ...visited]).length > 0;
  const [text] = isARoom ? [rest] : clause.split(rest.replace(/^(back|past)\s+/i, ''));
  const named = visited.filter(({ id, names }) =>
    [id, ...names].some((name) => name.toLowerCase() === text.toLowerCase()),
  );
  // One enters or climbs what is here before a distant room that shares a word with it.
  const nearby =
    verb === 'go'
      ? []
      : [...scope.details, ...scope.doors].filter((noun) => exitFor(now, noun) || hidingIn(clause, noun));
  const search = {
    command: (place: string): string => `${phrase} ${place}`,
    first: [named, scope.neighbours, nearby, visited],
    ...(type !== 'peek' && { missing: NO_SUCH_PLACE }),
  };
  const meaning = clause.withNoun(text, search, (noun) =>
    noun.kind === 'room' ? toRoom(clause, type, noun) : toThing(clause, type, noun),
  );
  // Scenery often has the name of the place that it points to.
  const isIdle = meaning.type === 'refusal' || (meaning.type === 'actions' && meaning.actions[0]?.type === 'antic');
  return (isIdle && type === 'go' && verb !== 'climb' ? goingByHearsay(clause, text) : undefined) ?? meaning;
}

const shift = usage({ means: finding });

/** "Move north" and "move to the hall", but "move wardrobe". */
export const move: Reading = (clause) => {
  const { rest, phrase, now, scope } = clause;
  const isAPlace =
    rest === '' ||
    /^(to|back)\b/i.test(rest) ||
    directionIn(now, rest) ||
    (!clause.isAName(rest) && matching(rest, [...scope.neighbours, ...scope.visited]).length > 0);
  return phrase === 'move' && isAPlace ? movement(clause, 'go') : shift(clause);
};

export const leave: Reading = (clause) => {
  const [text] = clause.split(clause.rest.replace(/^of\s+/i, ''));
  const [item] = matching(text, clause.scope.carried);
  if (item && clause.phrase === 'leave') return doing({ type: 'drop', id: item.id }, item);
  if (/hid/.test(clause.phrase)) return doing({ type: 'come-out' });
  if (/^(the )?puzzle$/i.test(text)) return doing({ type: 'give-up' });
  return byDirection(clause, 'go', text) ?? outwards(clause, 'go');
};

export const hide = usage({
  noun: ({ hidingPlaces }) => [hidingPlaces],
  alone: () => doing({ type: 'hide', index: 0 }),
  means: (clause, noun) => (noun.kind === 'me' ? doing({ type: 'hide', index: 0 }) : hidingIn(clause, noun)),
});

/** A direction, or a neighbouring room's name, with no verb. */
export function bareMovement(clause: Clause): Meaning | undefined {
  const { rest, scope } = clause;
  const namesANeighbour = /\p{L}/u.test(rest) && matching(rest, scope.neighbours).length > 0;
  return byDirection(clause, 'go', rest) ?? (namesANeighbour ? movement(clause, 'go') : undefined);
}
