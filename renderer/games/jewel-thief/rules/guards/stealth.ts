import type { Guard } from '../../world/model';
import { makeNoise } from '../consequences';
import type { Situation } from '../state';
import type { Turn } from '../turn';
import { seize } from './capture';
import { callOff, escapes, isFresh, playTrick, pursuers, takesPrisoners } from './chase';
import { changePatrol, guardsIn, guardsWithin, lure, patrolOf } from './patrols';
import { coverFrom, notice, pardonFrom } from './sensing';

/** Once taken, or once the game is over, the thief is nobody's business for the rest of the turn. */
const isAtLarge = (turn: Turn): boolean => turn.state.outcome === 'playing' && turn.carriedTo === null;

/** From here he is a foe, until the thief runs, beats him or is taken. `from` is the room that he has just come from. */
export function confront(turn: Turn, guard: Guard, from: string | null = null): void {
  const [pursuer] = pursuers(turn);
  notice(turn, guard, 'seen');
  if (pursuer) return seize(turn, guard, pursuer === guard && from !== null ? 'lingered' : 'cornered');

  const mayBeTaken = takesPrisoners(turn.world);
  turn.setFoes(turn.room, [...turn.foes, { id: guard.id, health: patrolOf(turn, guard).health }]);
  if (mayBeTaken) changePatrol(turn, guard, { from });
  turn.change({ puzzle: null, hiding: null });
  turn.mark('seen:thief');
  const ways = mayBeTaken ? escapes(turn) : null;
  // A second guard may bar a way that the first left open, so only the last one's are told.
  for (const event of turn.events) if (event.type === 'spotted' && ways) event.escapes = [];
  turn.tell({ type: 'spotted', character: guard.id, escapes: ways });
  turn.interrupted = true;
  makeNoise(turn, `character:${guard.id}`);
  if (ways?.length === 0) seize(turn, guard, 'cornered');
}

/** `earlier` is how things stood before the guards last moved, if they just have. */
export function lookOut(turn: Turn, earlier: Situation = turn): void {
  for (const guard of guardsIn(turn, turn.state.room)) {
    if (!isAtLarge(turn)) return;
    const { room } = patrolOf(earlier, guard);
    if (!coverFrom(turn, guard)) confront(turn, guard, room === turn.state.room ? null : room);
    else if (patrolOf(turn, guard).chase !== null) {
      changePatrol(turn, guard, { chase: null });
      turn.tell({ type: 'lost-trail', character: guard.id });
    }
  }
}

/** Steps are heard next door, and give the thief away to a guard who is in the dark with them. */
export function tread(turn: Turn): void {
  const listeners = (): Guard[] => guardsWithin(turn, turn.room, 1).filter((guard) => !pardonFrom(turn, guard));
  for (const guard of listeners())
    if (isAtLarge(turn) && patrolOf(turn, guard).room === turn.state.room) confront(turn, guard);
  if (isAtLarge(turn)) lure(turn, turn.room, listeners());
}

/** A guard who is won over while he faces or follows the thief gives it up. */
export function standDown(turn: Turn): void {
  if (!turn.has('seen:thief')) return;
  const facing = turn.world.guards.filter(({ id }) => turn.foes.some((foe) => foe.id === id));
  for (const guard of [...facing, ...pursuers(turn)].filter((each) => pardonFrom(turn, each) === 'ally')) {
    callOff(turn, guard);
    turn.tell({ type: 'stood-down', character: guard.id });
  }
}

export function hide(turn: Turn, index: number): void {
  const place = turn.room.hidingPlaces[index];
  if (turn.foes.length > 0) return turn.refuse({ type: 'foe-present' });
  if (!place) return turn.refuse({ type: 'nowhere-to-hide' });
  if (!isFresh(turn, 'hide')) return;
  turn.change({ hiding: place.names[0] ?? '' });
  turn.tell({ type: 'hid', text: place.text });
  playTrick(turn, 'hide');
}

export function comeOut(turn: Turn): void {
  const place = turn.state.hiding;
  if (place === null) return turn.refuse({ type: 'not-hidden' });
  turn.change({ hiding: null });
  turn.tell({ type: 'came-out', place });
}
