import { get, itemOf } from '../../world/queries';
import { added } from '../../world/stock';
import { holds } from '../conditions';
import { makeNoise, part } from '../consequences';
import { isDark, withinReach } from '../sight';
import type { Situation } from '../state';
import type { Turn } from '../turn';
import { inHand } from './carrying';

// Things with a state of their own: containers, lights and clothes.

export function isLockedShut(now: Situation, item: string): boolean {
  const keys = get(now.world.items, item).container?.keys ?? [];
  return keys.length > 0 && now.isFastened(`item:${item}`, keys);
}

export function keysTo(now: Situation, container: string): string[] {
  return get(now.world.items, container).container?.keys.flatMap((key) => itemOf(key) ?? []) ?? [];
}

function isToHand(turn: Turn, item: string): boolean {
  if (turn.held(item) > 0 || withinReach(turn).some((stack) => stack.item === item)) return true;
  turn.refuse({ type: 'not-here', name: get(turn.world.items, item).name });
  return false;
}

/** With no key named, any that is carried is tried. */
export function openContainer(turn: Turn, item: string, named: string | null): void {
  if (!isToHand(turn, item)) return;
  if (turn.has(`open:${item}`)) return turn.refuse({ type: 'already', item, is: 'open' });
  let key: string | null = null;
  if (isLockedShut(turn, item)) {
    key = named ?? keysTo(turn, item).find((each) => turn.held(each) > 0) ?? null;
    if (key === null) return turn.refuse({ type: 'container-locked', item });
    if (!keysTo(turn, item).includes(key)) return turn.refuse({ type: 'wrong-key', item: key });
    if (!inHand(turn, key)) return;
    turn.mark(`unlocked:item:${item}`);
  }
  turn.mark(`open:${item}`);
  turn.tell({ type: 'opened-container', item, key, contents: turn.contentsOf(item) });
  if (key !== null && (turn.world.noises.get(`item:${key}`) ?? 0) > 0) makeNoise(turn, `item:${key}`);
}

export function closeContainer(turn: Turn, item: string): void {
  if (!turn.has(`open:${item}`)) return turn.refuse({ type: 'already', item, is: 'shut' });
  turn.unmark(`open:${item}`);
  turn.tell({ type: 'switched', item, to: 'shut' });
}

export function stow(turn: Turn, item: string, container: string): void {
  if (get(turn.world.items, item).container) return turn.refuse({ type: 'will-not-fit', item, container });
  if (!turn.has(`open:${container}`)) openContainer(turn, container, null);
  if (!turn.has(`open:${container}`) || !inHand(turn, item)) return;
  const count = turn.held(item);
  part(turn, item, count);
  turn.setContents(container, added(turn.contentsOf(container), item, count));
  turn.tell({ type: 'stowed', stack: { item, count }, container });
}

export function setLit(turn: Turn, item: string, lit: boolean): void {
  const { light, fixed } = get(turn.world.items, item);
  if (turn.has(`lit:${item}`) === lit) return turn.refuse({ type: 'already', item, is: lit ? 'lit' : 'out' });
  if (lit && (!light || !holds(turn, light.if))) return turn.refuse({ type: 'will-not-light', item });
  if (!(lit && fixed === null ? inHand(turn, item) : isToHand(turn, item))) return;
  const wasDark = isDark(turn);
  if (lit) turn.mark(`lit:${item}`);
  else turn.unmark(`lit:${item}`);
  turn.tell({ type: 'switched', item, to: lit ? 'lit' : 'out' });
  if (wasDark !== isDark(turn)) turn.tell({ type: 'looked', state: turn.state });
}

export function setWorn(turn: Turn, item: string, worn: boolean): void {
  if (turn.has(`worn:${item}`) === worn) return turn.refuse({ type: 'already', item, is: worn ? 'worn' : 'off' });
  if (!inHand(turn, item)) return;
  if (worn) turn.mark(`worn:${item}`);
  else turn.unmark(`worn:${item}`);
  turn.tell({ type: 'switched', item, to: worn ? 'worn' : 'off' });
}
