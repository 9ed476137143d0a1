import { capitalised } from '../../../../core/words';
import { isLockedShut, keysTo } from '../../rules/actions/contraptions';
import { keysFor, wayBack } from '../../rules/actions/moving';
import { hunters } from '../../rules/guards/chase';
import type { Noun } from '../../rules/nouns';
import type { Situation } from '../../rules/state';
import type { Direction } from '../../world/directions';
import { get } from '../../world/queries';
import { askForTheOther, authoredUse } from '../authored';
import type { Clause } from '../clause';
import { asking, doing, type Meaning, refusal, remark } from '../meaning';
import { exitFor, isADoor } from '../nouns/doors';
import { type Reading, usage, withoutLink } from '../usage';
import { directionIn } from '../words/directions';
import { finding, inspecting } from './looking';

export const isAContainer = ({ world }: Situation, { kind, id }: Noun): boolean =>
  kind === 'item' && get(world.items, id).container !== null;

/** One that is carried, or else one that lies to hand. */
function keyAmong({ scope }: Clause, keys: string[]): string | undefined {
  return [scope.carried, scope.lying].flatMap((nouns) => keys.filter((key) => nouns.some(({ id }) => id === key)))[0];
}

/** Undefined unless the noun is locked. */
export function unlockingWith({ now }: Clause, noun: Noun, key: Noun): Meaning | undefined {
  if (key.kind !== 'item') return undefined;
  if (isAContainer(now, noun))
    return isLockedShut(now, noun.id) ? doing({ type: 'open', id: noun.id, key: key.id }, noun) : undefined;
  const direction = exitFor(now, noun);
  return direction && now.isLocked(now.room, direction)
    ? doing({ type: 'unlock', direction, key: key.id }, noun)
    : undefined;
}

function withWhat({ phrase, rest }: Clause, noun: Noun): Meaning {
  const command = `${phrase} ${rest || noun.names[0]} with`;
  return asking(`${capitalised(phrase)} it with what?`, (key) => `${command} ${withoutLink(key)}`);
}

function openDoor(clause: Clause, noun: Noun, direction: Direction): Meaning {
  const { now, verb } = clause;
  if (!now.isLocked(now.room, direction)) return doing({ type: 'inspect-door', direction }, noun);
  const keys = keysFor(now.room, direction);
  const key = keyAmong(clause, keys);
  if (key) return doing({ type: 'unlock', direction, key }, noun);
  if (verb === 'unlock' && keys.length > 0 && now.state.pack.length > 0) return withWhat(clause, noun);
  const withATool = clause.phrase === 'try' ? undefined : askForTheOther(clause, noun);
  return withATool ?? doing({ type: 'inspect-door', direction }, noun);
}

function openOne(clause: Clause, noun: Noun, tool?: Noun): Meaning | undefined {
  const { now, verb } = clause;
  if (tool && tool.kind !== 'me')
    return authoredUse(now, noun, tool) ?? unlockingWith(clause, noun, tool) ?? finding(clause, noun);
  if (isAContainer(now, noun)) {
    const isLocked = isLockedShut(now, noun.id);
    const key = isLocked ? keyAmong(clause, keysTo(now, noun.id)) : undefined;
    if (isLocked && !key && verb === 'unlock') return withWhat(clause, noun);
    return doing({ type: 'open', id: noun.id, key: key ?? null }, noun);
  }
  const direction = exitFor(now, noun);
  const found = finding(clause, noun) ?? (direction ? openDoor(clause, noun, direction) : askForTheOther(clause, noun));
  if (found || verb === 'force') return found;
  // What will not open is at least worth a look, which often says what would open it.
  return noun.kind === 'item' || noun.kind === 'detail' ? inspecting(noun) : undefined;
}

/** No door stands ajar, so shutting one matters only in the face of a pursuer. */
function shutDoor({ now }: Clause, direction: Direction | undefined): Meaning {
  if (hunters(now).length > 0) return doing({ type: 'shut-door' });
  if (direction && !now.isOpen(now.room, direction)) return remark('It is shut already.');
  const advice = now.world.guards.length > 0 ? ' Guards have keys, so to be out of sight, “hide”.' : '';
  return remark(`You pull it to, but it will keep nobody out.${advice}`);
}

const shutOne = usage({
  means(clause, noun) {
    const { now, verb } = clause;
    if (isAContainer(now, noun)) return verb === 'close' ? doing({ type: 'close', id: noun.id }, noun) : undefined;
    return isADoor({ ...noun, names: noun.names.slice(0, 1) }) ? shutDoor(clause, exitFor(now, noun)) : undefined;
  },
});

/** Of several doors, "the door" is the one that the thief came in by. */
export const close: Reading = (clause) => {
  const [text] = clause.split();
  const found = clause.candidates(text);
  const isAnyDoor = found.length > 1 && found.every(isADoor);
  return isAnyDoor ? shutDoor(clause, wayBack(clause.now)) : shutOne(clause);
};

export const open: Reading = (clause) => {
  const { now, scope } = clause;
  const [text, , tool] = clause.split();
  const direction = clause.isAName(text) ? undefined : directionIn(now, text);
  const door = scope.doors.find(({ id }) => id === direction);
  if (door && tool === '') return openDoor(clause, door, door.id as Direction);
  const yielding = scope.lockedDoors.filter(({ id }) => keyAmong(clause, keysFor(now.room, id as Direction)));
  const shut = [
    ...scope.lockedDoors,
    ...scope.things.filter((noun) => isAContainer(now, noun) && !now.has(`open:${noun.id}`)),
  ];
  const namesAnyDoor = /^(the )?(door|lock)$/i.test(text) && scope.doors.length > 1 && !clause.isAName(text);
  if (shut.length === 0 && (text === '' || namesAnyDoor)) return refusal('Nothing here is locked against you.');
  return usage({
    noun: () =>
      text === '' ? [yielding.length > 0 ? yielding : shut] : [[...scope.things, ...scope.details], yielding],
    second: () => [scope.carried],
    means: openOne,
  })(clause);
};
