import type { Direction } from '../../world/directions';
import type { Item } from '../../world/model';
import { get } from '../../world/queries';
import { added, countOf } from '../../world/stock';
import { alertWitnesses, happen, part } from '../consequences';
import { isFresh, playTrick } from '../guards/chase';
import { lure } from '../guards/patrols';
import type { Noun } from '../nouns';
import { isDark, withinReach } from '../sight';
import type { Situation } from '../state';
import type { Turn } from '../turn';
import { sufferBlows } from './fighting';

/** Whether the thief already has as many of the things on offer here as may be chosen. */
export function hasChosenEnough(now: Situation, item: string): boolean {
  const choice = now.world.choices.get(now.room.id);
  const isOnOffer = (id: string): boolean => countOf(now.room.items, id) > 0;
  if (!choice || !isOnOffer(item)) return false;
  return now.carried.filter((stack) => stack.item !== item && isOnOffer(stack.item)).length >= choice.count;
}

export function take(turn: Turn, item: string, most = Infinity, isImplied = false): void {
  const { world, foes } = turn;
  const { name, fixed } = get(world.items, item);
  const found = withinReach(turn).find((stack) => stack.item === item);
  if (!found && turn.held(item) > 0) return turn.refuse({ type: 'already-held', item });
  if (!found) return turn.refuse(isDark(turn) ? { type: 'too-dark' } : { type: 'not-here', name });
  if (fixed !== null) return turn.refuse({ type: 'fixed', item });
  if (hasChosenEnough(turn, item)) return turn.refuse({ type: 'chosen-enough', room: turn.room.id });
  const wanted = Math.min(most, found.count);
  const count = Math.min(wanted, turn.spaceFor(item));
  if (count === 0) return turn.refuse({ type: 'pack-full', item });

  if (found.container === null) turn.setItems(added(turn.itemsIn(turn.room), item, -count));
  else turn.setContents(found.container, added(turn.contentsOf(found.container), item, -count));
  turn.change({ pack: added(turn.state.pack, item, count) });
  turn.tell({ type: 'took', stack: { item, count }, isPartial: count < wanted, isImplied });
  happen(turn, `item:${item}`);
  alertWitnesses(turn);
  sufferBlows(turn, foes);
}

/** The item, picked up first if it lies to hand. Null once the turn has been told why not. */
export function inHand(turn: Turn, id: string): Item | null {
  if (turn.held(id) === 0) {
    if (withinReach(turn).some(({ item }) => item === id)) take(turn, id, Infinity, true);
    else turn.refuse({ type: 'not-held', item: id });
  }
  return turn.held(id) > 0 && turn.state.outcome === 'playing' ? get(turn.world.items, id) : null;
}

export function drop(turn: Turn, item: string, most = Infinity): void {
  const count = Math.min(most, turn.held(item));
  if (count === 0) return turn.refuse({ type: 'not-held', item });
  part(turn, item, count);
  turn.setItems(added(turn.itemsIn(turn.room), item, count));
  turn.tell({ type: 'dropped', stack: { item, count } });
}

/** It lands here or in the next room, and guards go to see what fell. */
export function throwItem(turn: Turn, item: string, direction: Direction | null, at: Noun | null): void {
  const { room, foes } = turn;
  if (direction && !turn.isOpen(room, direction)) {
    return turn.refuse(
      room.exits[direction]
        ? { type: 'locked', room: room.id, direction, keyHeld: null }
        : { type: 'no-exit', direction },
    );
  }
  if ((direction && !isFresh(turn, 'throw')) || !inHand(turn, item)) return;
  const landing = direction ? get(turn.world.rooms, room.exits[direction] ?? '') : room;
  part(turn, item, 1);
  turn.setItems(added(turn.itemsIn(landing), item, 1), landing.id);
  turn.tell({ type: 'threw', item, direction, at });
  lure(turn, landing);
  if (direction) playTrick(turn, 'throw', landing);
  sufferBlows(turn, foes);
}
