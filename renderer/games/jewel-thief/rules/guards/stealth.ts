import type { Guard } from '../../world/model';
import { makeNoise } from '../consequences';
import type { Turn } from '../turn';
import { guardsIn, lure, patrolOf, walkingGuards } from './patrols';
import { coverFrom, isFooled, notice } from './sensing';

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
