import { get, type Stack, type World } from './model';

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

export function slotsFilled(world: World, stock: readonly Stack[]): number {
  return stock.reduce((slots, { item, count }) => slots + Math.ceil(count / get(world.items, item).maxStack), 0);
}
