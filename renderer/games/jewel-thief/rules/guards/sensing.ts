import type { Direction } from '../../world/directions';
import type { Guard } from '../../world/model';
import { get } from '../../world/queries';
import { holds } from '../conditions';
import type { Cover, GuardReport } from '../events';
import { isDark } from '../sight';
import { type Sighting, Situation, type State } from '../state';
import type { Turn } from '../turn';
import { changePatrol, EARSHOT, guardsIn, guardsWithin, isWalking, patrolOf, roomsAround, roundOf } from './patrols';

const allianceWith = (now: Situation, { wonOver }: Guard): Guard['wonOver'][number] | undefined =>
  wonOver.find((alliance) => holds(now, alliance.if));

/** Why a guard would let the thief be, even in plain sight. Where a caught thief wakes, there is nobody left to catch. */
export function pardonFrom(now: Situation, guard: Guard): 'ally' | 'custody' | 'disguise' | null {
  if (allianceWith(now, guard)) return 'ally';
  if (now.world.captures.some(({ room }) => room === now.state.room)) return 'custody';
  const isFooled = guard.fooledIf !== null && patrolOf(now, guard).chase === null && holds(now, guard.fooledIf);
  return isFooled ? 'disguise' : null;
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

/** What can be told of each guard within some rooms of the thief. */
function reportsOf(now: Situation, steps: number): Map<Guard, GuardReport> {
  const guards = guardsWithin(now, now.room, steps);
  const reports = new Map<Guard, GuardReport>();
  const around = guards.length > 0 ? roomsAround(now, now.room, steps) : null;
  for (const guard of guards) {
    const [character, { room }] = [guard.id, patrolOf(now, guard)];
    const reach = around?.get(room);
    if (reach?.way) {
      const isFar = reach.steps > 1;
      reports.set(guard, { type: 'guard-heard', character, direction: reach.way, isFar, room, from: now.room.id });
    } else if (reach) {
      const cover = coverFrom(now, guard) ?? 'hidden';
      const text = cover === 'ally' ? allianceWith(now, guard)?.text : undefined;
      reports.set(guard, { type: 'guard-here', character, cover, text });
    }
  }
  return reports;
}

function sense(turn: Turn, steps: number): Map<Guard, GuardReport> {
  const reports = reportsOf(turn, steps);
  for (const [guard, { type }] of reports)
    notice(turn, guard, type === 'guard-here' && !isDark(turn) ? 'seen' : 'heard');
  return reports;
}

/** Tells of the guards who are here or next door. */
export function senseGuards(turn: Turn): void {
  for (const report of sense(turn, 1).values()) turn.tell(report);
}

/** After a turn: who has come near, moved or gone. Nothing is said of one who is as he was, or who is giving chase. */
export function senseChanges(turn: Turn, before: State): void {
  const isAfresh = before.room !== turn.state.room;
  const earlier = isAfresh ? null : reportsOf(new Situation(turn.world, before), 1);
  const reports = sense(turn, 1);
  for (const guard of turn.world.guards) {
    const [was, is] = [earlier?.get(guard), reports.get(guard)];
    if (!(is || (was && isWalking(turn, guard)))) continue;
    if (patrolOf(turn, guard).chase !== null || JSON.stringify(was) === JSON.stringify(is)) continue;
    turn.tell(is ?? { type: 'guard-gone', character: guard.id });
  }
}

export function listen(turn: Turn): void {
  const reports = [...sense(turn, EARSHOT).values()];
  if (reports.length === 0) turn.tell({ type: 'heard-nothing' });
  if (turn.world.guards.length > 0) turn.tell({ type: 'listened', state: turn.state, reports });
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
