import { counted, listed } from '../../../core/words';
import { isLockedShut } from '../rules/actions/contraptions';
import { described } from '../rules/conditions';
import { isACaptor } from '../rules/guards/chase';
import type { Line } from '../rules/lines';
import { exitViews, isDark, itemsInView } from '../rules/sight';
import { FULL_HEALTH, type Situation } from '../rules/state';
import type { Direction } from '../world/directions';
import type { Room, Stack } from '../world/model';
import { get } from '../world/queries';
import { itemName, said, stackName } from './naming';

/** Nobody reads a longer list, and the transcript keeps every line. The buttons and Tab still offer everything. */
const MOST_NAMED = 100;

function namesOf(stock: Stack[], nameOf: (stack: Stack) => string): string {
  const more = stock.length > MOST_NAMED ? [counted(stock.length - MOST_NAMED, 'more thing')] : [];
  return listed([...stock.slice(0, MOST_NAMED).map(nameOf), ...more]);
}

function firstOf<T>(all: T[], what: string, linesOf: (one: T) => Line[]): Line[] {
  const more = all.length > MOST_NAMED ? `And ${counted(all.length - MOST_NAMED, `more ${what}`)}.` : '';
  return [...all.slice(0, MOST_NAMED).flatMap(linesOf), ...said(more, 'aside')];
}

/** Whichever of "worn", "lit" and "open" an item is. */
export function statesOf(now: Situation, item: string): string[] {
  return (['worn', 'lit', 'open'] as const).filter((state) => now.has(`${state}:${item}`));
}

function withStates(now: Situation, stack: Stack): string {
  const states = [...(stack.item === now.state.wielded ? ['wielded'] : []), ...statesOf(now, stack.item)];
  return stackName(now.world, stack) + (states.length > 0 ? ` (${states.join(', ')})` : '');
}

function contentsLines(now: Situation, stock: Stack[]): Line[] {
  const filled = stock.filter(({ item }) => now.has(`open:${item}`) && now.contentsOf(item).length > 0);
  return firstOf(filled, 'open container', ({ item }) => {
    const names = namesOf(now.contentsOf(item), (stack) => stackName(now.world, stack));
    return said(`In ${itemName(now.world, item)}: ${names}.`, 'aside');
  });
}

export function exitLines(now: Situation): Line[] {
  const exits = exitViews(now).map(({ direction, name, stairs, barrier, oneWay }) => {
    const notes = [name, stairs !== direction && stairs, barrier, oneWay && 'one way'].filter(Boolean);
    return notes.length > 0 ? `${direction} (${notes.join(', ')})` : direction;
  });
  return said(exits.length > 0 ? `Exits: ${exits.join(', ')}.` : 'There is no way out.', 'aside');
}

function presenceOf(now: Situation, id: string, isAsFirstMet = true): string {
  const { name, present } = get(now.world.characters, id);
  return described(now, [`character:${id}`], (isAsFirstMet && present) || `${name} is here.`);
}

export function roomLines(now: Situation): Line[] {
  const { world, room } = now;
  const items = itemsInView(now);
  const npcs = firstOf(now.npcs, 'character', ({ id }) =>
    said(presenceOf(now, id, !now.has(`character:${id}`) && !now.has(`alerted:${id}`))),
  );
  const sights = isDark(now)
    ? said('It is pitch dark. You can feel your way to the exits, and no more.')
    : [...said(described(now, [`room:${room.id}`], room.description)), ...npcs];
  return [
    ...said(room.name, 'room'),
    ...sights,
    ...said(items.length > 0 ? `You see: ${namesOf(items, (stack) => withStates(now, stack))}.` : '', 'aside'),
    ...contentsLines(now, items),
    ...exitLines(now),
    ...firstOf(now.foes, 'foe', ({ id, health }) =>
      said(
        presenceOf(now, id) + (isACaptor(world, id) ? '' : ` (${get(world.characters, id).name}: ${health} health)`),
        'danger',
      ),
    ),
  ];
}

export function packLines(now: Situation): Line[] {
  const { world, state } = now;
  const names = state.pack.map((stack) => withStates(now, stack));
  return [
    ...said(names.length > 0 ? `You carry: ${listed(names)}.` : 'Your pack is empty.'),
    ...contentsLines(now, state.pack),
    ...said(
      `${world.packSize - now.freeSlots} of ${world.packSize} slots used. Health ${state.health} of ${FULL_HEALTH}.`,
      'aside',
    ),
  ];
}

export function itemLines(now: Situation, id: string): Line[] {
  const { name, description, type, value, loot, container } = get(now.world.items, id);
  const facts = [
    type === 'weapon' && `adds ${value} to a blow`,
    type === 'consumable' && `heals ${value}`,
    loot > 0 && `worth ${loot}`,
    container && !now.has(`open:${id}`) && (isLockedShut(now, id) ? 'locked' : 'shut'),
    ...statesOf(now, id),
  ].filter(Boolean);
  const text = described(now, [`item:${id}`], description) || 'Nothing more to see.';
  return [
    ...said(`${name}: ${text}${facts.length > 0 ? ` (${facts.join('; ')})` : ''}`),
    ...contentsLines(now, [{ item: id, count: 1 }]),
  ];
}

export function characterLines(now: Situation, id: string): Line[] {
  const { name, damage } = get(now.world.characters, id);
  const foe = now.foes.find((each) => each.id === id);
  const odds =
    foe && !isACaptor(now.world, id)
      ? `${name} has ${foe.health} health and strikes for ${damage}. Your blows deal ${now.blow}.`
      : '';
  return [...said(presenceOf(now, id)), ...said(odds, 'aside')];
}

export function lockText({ locks }: Room, direction: Direction): string {
  return locks[direction]?.shut || `The way ${direction} is locked.`;
}

export function doorLines(now: Situation, direction: Direction): Line[] {
  const { barrier, name, stairs, oneWay } = exitViews(now).find((exit) => exit.direction === direction) ?? {};
  if (barrier) return said(now.sealOn(now.room, direction)?.text ?? lockText(now.room, direction));
  const leads = `It leads ${stairs ? `${stairs} ` : ''}to ${name ?? 'somewhere that you have not been'}${oneWay ? ', with no way back' : ''}.`;
  return said(`The way ${direction} is open. ${leads}`);
}
