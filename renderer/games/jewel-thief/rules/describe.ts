import { listed } from '../../../core/words';
import { type Direction, exitsOf, get, type Item, type Stack, type World } from '../world/model';
import { FULL_HEALTH, type Situation } from './state';
import type { Turn } from './turn';

export interface ExitView {
  direction: Direction;
  /** Known once the room has been seen. */
  name: string | null;
  stairs: 'up' | 'down' | null;
  barrier: 'locked' | 'sealed' | null;
  oneWay: boolean;
}

function stairsBetween({ floors }: World, from: string, to: string): 'up' | 'down' | null {
  if (from === to) return null;
  const order = [...floors.keys()];
  return order.indexOf(to) > order.indexOf(from) ? 'up' : 'down';
}

export function exitViews(now: Situation, room = now.room): ExitView[] {
  return exitsOf(room).map(([direction, id]) => {
    const { name, floor } = get(now.world.rooms, id);
    return {
      direction,
      name: now.has(`room:${id}`) ? name : null,
      stairs: stairsBetween(now.world, room.floor, floor),
      barrier: now.isSealed(room, direction) ? 'sealed' : now.isLocked(room, direction) ? 'locked' : null,
      oneWay: room.oneWay[direction] !== undefined,
    };
  });
}

export function stackName(world: World, { item, count }: Stack): string {
  const { name } = get(world.items, item);
  return count === 1 ? name : `${name} ×${count}`;
}

function stockNames(world: World, stock: Stack[]): string {
  return listed(stock.map((stack) => stackName(world, stack)));
}

export function itemText({ name, description, type, value, loot }: Item): string {
  const facts = [
    type === 'weapon' && `adds ${value} to a blow`,
    type === 'consumable' && `heals ${value}`,
    loot > 0 && `worth ${loot}`,
  ].filter(Boolean);
  return `${name}: ${description || 'Nothing more to see.'}${facts.length > 0 ? ` (${facts.join('; ')})` : ''}`;
}

export function describeExits(turn: Turn): void {
  const exits = exitViews(turn).map(({ direction, name, stairs, barrier, oneWay }) => {
    const notes = [name, stairs, barrier, oneWay && 'one way'].filter(Boolean);
    return notes.length > 0 ? `${direction} (${notes.join(', ')})` : direction;
  });
  turn.say(exits.length > 0 ? `Exits: ${exits.join(', ')}.` : 'There is no way out.', 'aside');
}

export function describeRoom(turn: Turn): void {
  const { world, room } = turn;
  turn.say(room.name, 'room');
  turn.say(room.description);
  for (const npc of turn.npcs) {
    const hasChangedTune = turn.has(`character:${npc.id}`) || turn.has(`alerted:${npc.id}`);
    turn.say((!hasChangedTune && npc.present) || `${npc.name} is here.`);
  }
  const items = turn.itemsIn(room);
  if (items.length > 0) turn.say(`You see: ${stockNames(world, items)}.`, 'aside');
  describeExits(turn);
  for (const { id, health } of turn.foes) {
    const { name, present } = get(world.characters, id);
    turn.say(`${present || `${name} is here.`} (${name}: ${health} health)`, 'danger');
  }
}

export function describePack(turn: Turn): void {
  const { world, state } = turn;
  const names = state.pack.map((stack) => stackName(world, stack) + (stack.item === state.wielded ? ' (wielded)' : ''));
  turn.say(names.length > 0 ? `You carry: ${listed(names)}.` : 'Your pack is empty.');
  turn.say(
    `${world.packSize - turn.freeSlots} of ${world.packSize} slots used. Health ${state.health} of ${FULL_HEALTH}.`,
    'aside',
  );
}
