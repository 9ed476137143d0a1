import type { Guard } from '../../world/model';
import type { Situation } from '../state';
import { patrolOf, roundOf, walkingGuards } from './patrols';
import type { DOINGS } from './terms';

/** What the thief can tell of one guard. */
export interface Whereabouts {
  guard: Guard;
  room: string;
  doing: (typeof DOINGS)[number];
  /** How old the news is. */
  turnsAgo: number;
  isRoundKnown: boolean;
}

export function knowsRound(now: Situation, guard: Guard): boolean {
  const { knownRooms } = patrolOf(now, guard);
  return now.world.isCased || roundOf(now, guard).every((room) => knownRooms.includes(room));
}

function newsOf(now: Situation, guard: Guard, isFacing: boolean): Whereabouts | null {
  const { room, heading, pause, chase, lastKnown } = patrolOf(now, guard);
  const isRoundKnown = knowsRound(now, guard);
  const fresh = (doing: Whereabouts['doing']): Whereabouts => ({ guard, room, doing, turnsAgo: 0, isRoundKnown });
  if (isFacing) return { ...fresh('facing'), room: now.state.room };
  if (chase !== null) return fresh('chasing');
  if (isRoundKnown) return fresh(heading !== null ? 'coming' : pause > 0 ? 'searching' : 'walking');
  if (!lastKnown) return null;
  const turnsAgo = now.state.clock - lastKnown.clock;
  if (turnsAgo === 0 && heading !== null) return fresh('coming');
  return { guard, room: lastKnown.room, doing: lastKnown.how, turnsAgo, isRoundKnown };
}

/** Every guard on duty of whom the thief knows anything. One whose round is known is never lost track of. */
export function knownGuards(now: Situation): Whereabouts[] {
  const walking = new Set(walkingGuards(now));
  const facing = new Set(now.foes.map(({ id }) => id));
  return now.world.guards.flatMap(
    (guard) => ((walking.has(guard) || facing.has(guard.id)) && newsOf(now, guard, facing.has(guard.id))) || [],
  );
}

/** Whether the thief can tell where he goes from here: by his round, or because he is making for a known place. */
export const isForeseeable = ({ isRoundKnown, doing }: Whereabouts): boolean =>
  isRoundKnown || doing === 'facing' || doing === 'chasing' || doing === 'coming';
