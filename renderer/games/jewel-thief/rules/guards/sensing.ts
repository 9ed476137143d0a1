import type { Direction, Guard } from '../../world/model';
import { get } from '../../world/queries';
import { holds } from '../conditions';
import type { Cover } from '../events';
import { isDark } from '../sight';
import type { Sighting, Situation } from '../state';
import type { Turn } from '../turn';
import { changePatrol, EARSHOT, guardsIn, patrolOf, roomsAround, roundOf, walkingGuards } from './patrols';

export const allianceWith = (now: Situation, { wonOver }: Guard): Guard['wonOver'][number] | undefined =>
  wonOver.find((alliance) => holds(now, alliance.if));

/** Why a guard would let the thief be, even in plain sight. Where a caught thief wakes, there is nobody left to catch. */
export function pardonFrom(now: Situation, guard: Guard): 'ally' | 'custody' | 'disguise' | null {
  if (allianceWith(now, guard)) return 'ally';
  if (now.world.captures.some(({ room }) => room === now.state.room)) return 'custody';
  return guard.fooledIf !== null && holds(now, guard.fooledIf) ? 'disguise' : null;
}

/** What keeps a guard in the same room from seeing the thief, if anything does. */
export function coverFrom(now: Situation, guard: Guard): Cover | null {
  if (now.state.hiding !== null) return 'hidden';
  return isDark(now) ? 'dark' : pardonFrom(now, guard);
}

/** Where a guard is seen or heard at his post, the thief learns a piece of his route. */
export function notice(turn: Turn, guard: Guard, how: Sighting['how']): void {
  const { room, step, knownRooms, lastKnown } = patrolOf(turn, guard);
  const { clock } = turn.state;
  if (lastKnown?.clock === clock && (lastKnown.how === how || how === 'heard')) return;
  const isNews = roundOf(turn, guard)[step] === room && !knownRooms.includes(room);
  changePatrol(turn, guard, {
    lastKnown: { room, clock, how },
    knownRooms: isNews ? [...knownRooms, room] : knownRooms,
  });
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
        : {
            type: 'guard-here',
            character: guard.id,
            cover,
            text: cover === 'ally' ? allianceWith(turn, guard)?.text : undefined,
          },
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
  const seal = turn.sealOn(turn.room, direction);
  if (seal) return turn.refuse({ type: 'sealed', text: seal.text, direction });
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
