import type { Direction, Guard } from '../../world/model';
import { get } from '../../world/queries';
import { holds } from '../conditions';
import { makeNoise } from '../consequences';
import { isDark } from '../sight';
import type { Sighting, Situation } from '../state';
import type { Turn } from '../turn';
import { changePatrol, EARSHOT, guardsIn, lure, patrolOf, roomsAround, walkingGuards } from './patrols';

const isFooled = (now: Situation, { fooledIf }: Guard): boolean => fooledIf !== null && holds(now, fooledIf);

/** What keeps a guard in the same room from seeing the thief, if anything does. */
function coverFrom(now: Situation, guard: Guard): 'hidden' | 'dark' | 'disguise' | null {
  if (now.state.hiding !== null) return 'hidden';
  if (isDark(now)) return 'dark';
  return isFooled(now, guard) ? 'disguise' : null;
}

/** Where a guard is seen or heard at his post, the thief learns a piece of his route. */
function notice(turn: Turn, guard: Guard, how: Sighting['how']): void {
  const { room, step, knownRooms, lastKnown } = patrolOf(turn, guard);
  const { clock } = turn.state;
  if (lastKnown?.clock === clock && (lastKnown.how === how || how === 'heard')) return;
  const isNews = guard.route[step] === room && !knownRooms.includes(room);
  changePatrol(turn, guard, {
    lastKnown: { room, clock, how },
    knownRooms: isNews ? [...knownRooms, room] : knownRooms,
  });
}

/** From here he is a foe like any other, until the thief beats him or runs. */
export function confront(turn: Turn, guard: Guard): void {
  notice(turn, guard, 'seen');
  turn.setFoes(turn.room, [...turn.foes, { id: guard.id, health: patrolOf(turn, guard).health }]);
  turn.change({ puzzle: null, hiding: null });
  turn.mark('seen:thief');
  turn.tell({ type: 'spotted', character: guard.id });
  turn.interrupted = true;
  makeNoise(turn, `character:${guard.id}`);
}

export function lookOut(turn: Turn): void {
  for (const guard of guardsIn(turn, turn.state.room)) if (!coverFrom(turn, guard)) confront(turn, guard);
}

/** Steps are heard next door, and give the thief away to a guard who is in the dark with them. */
export function tread(turn: Turn): void {
  const listeners = (): Guard[] => walkingGuards(turn).filter((guard) => !isFooled(turn, guard));
  for (const guard of listeners()) if (patrolOf(turn, guard).room === turn.state.room) confront(turn, guard);
  lure(turn, turn.room, 1, listeners());
}

/** Tells of the guards within some rooms of the thief. False if there are none. */
export function senseGuards(turn: Turn, steps: number): boolean {
  const guards = walkingGuards(turn);
  if (guards.length === 0) return false;
  const around = roomsAround(turn, turn.room, steps);
  const near = guards.filter((guard) => around.has(patrolOf(turn, guard).room));
  for (const guard of near) {
    const { room } = patrolOf(turn, guard);
    const { way, steps: distance } = get(around, room);
    const cover = coverFrom(turn, guard) ?? 'hidden';
    notice(turn, guard, way || isDark(turn) ? 'heard' : 'seen');
    turn.tell(
      way
        ? { type: 'guard-heard', character: guard.id, direction: way, isFar: distance > 1, room, from: turn.room.id }
        : { type: 'guard-here', character: guard.id, cover },
    );
  }
  return near.length > 0;
}

export function listen(turn: Turn): void {
  if (!senseGuards(turn, EARSHOT)) turn.tell({ type: 'heard-nothing' });
}

/** Even a locked door has a keyhole. */
export function peek(turn: Turn, direction: Direction): void {
  const id = turn.room.exits[direction];
  if (id === undefined) return turn.refuse({ type: 'no-exit', direction });
  if (turn.isSealed(turn.room, direction)) return turn.refuse({ type: 'sealed', room: turn.room.id, direction });
  const room = get(turn.world.rooms, id);
  const dark = isDark(turn, room);
  const guards = dark ? [] : guardsIn(turn, id);
  const others = dark ? [] : [...room.characters.filter(({ type }) => type === 'npc'), ...turn.foesIn(room)];
  for (const guard of guards) notice(turn, guard, 'seen');
  turn.tell({
    type: 'peeked',
    direction,
    room: id,
    isDark: dark,
    characters: [...guards, ...others].map((each) => each.id),
  });
}

export function hide(turn: Turn, index: number): void {
  const place = turn.room.hidingPlaces[index];
  if (turn.foes.length > 0) return turn.refuse({ type: 'foe-present' });
  if (!place) return turn.refuse({ type: 'nowhere-to-hide' });
  turn.change({ hiding: place.names[0] ?? '' });
  turn.tell({ type: 'hid', text: place.text });
}

export function comeOut(turn: Turn): void {
  const place = turn.state.hiding;
  if (place === null) return turn.refuse({ type: 'not-hidden' });
  turn.change({ hiding: null });
  turn.tell({ type: 'came-out', place });
}
