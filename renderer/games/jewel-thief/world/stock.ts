import type { Stack, World } from './model';
import { get } from './queries';

export function countOf(stock: readonly Stack[], item: string): number {
  return stock.find((stack) => stack.item === item)?.count ?? 0;
}

/** `count` may be negative. Stacks keep their order, and an empty one goes. */
export function added(stock: readonly Stack[], item: string, count: number): Stack[] {
  if (countOf(stock, item) === 0) return count > 0 ? [...stock, { item, count }] : [...stock];
  return stock
    .map((stack) => (stack.item === item ? { item, count: stack.count + count } : stack))
    .filter((stack) => stack.count > 0);
}

/** With one stack for each item. */
export function merged(stock: readonly Stack[]): Stack[] {
  const counts = new Map<string, number>();
  for (const { item, count } of stock) counts.set(item, (counts.get(item) ?? 0) + count);
  return [...counts].map(([item, count]) => ({ item, count }));
}

const knownSlots = new WeakMap<readonly Stack[], number>();

const slotsFor = (world: World, item: string, count: number): number =>
  Math.ceil(count / get(world.items, item).maxStack);

export function slotsFilled(world: World, stock: readonly Stack[]): number {
  const slots = knownSlots.get(stock) ?? stock.reduce((sum, { item, count }) => sum + slotsFor(world, item, count), 0);
  knownSlots.set(stock, slots);
  return slots;
}

/** As `added`, and keeps the count of slots, so that a long chain of gifts does not count the pack afresh for each. */
export function packed(world: World, pack: readonly Stack[], item: string, count: number): Stack[] {
  const [before, after] = [countOf(pack, item), added(pack, item, count)];
  knownSlots.set(
    after,
    slotsFilled(world, pack) + slotsFor(world, item, before + count) - slotsFor(world, item, before),
  );
  return after;
}
