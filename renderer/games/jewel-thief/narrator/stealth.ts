import { listed } from '../../../core/words';
import type { Happenings } from '../rules/events';
import type { Direction } from '../world/directions';
import type { World } from '../world/model';
import { get, levelOf } from '../world/queries';
import { characterName, itemName, nounName } from './naming';

const whereabouts = (direction: Direction): string =>
  direction === 'up' ? 'above' : direction === 'down' ? 'below' : `to the ${direction}`;

export function bearingText(world: World, { direction, isFar, room, from }: Happenings['guard-heard']): string {
  const there = get(world.rooms, room);
  const level = levelOf(world, get(world.rooms, from), there);
  // The first step towards him is no bearing, once the way has turned up or down a stair.
  if (level && isFar) return `some way ${level} you (${get(world.floors, there.floor)})`;
  return `${isFar ? 'two rooms off' : 'in the next room'}, ${whereabouts(direction)}`;
}

export const heardText = (world: World, heard: Happenings['guard-heard']): string =>
  `You hear ${characterName(world, heard.character)} ${bearingText(world, heard)}.`;

const COVERS = {
  hidden: 'is in the room, and has not seen you.',
  dark: 'is here in the dark with you. Keep still, or sneak.',
  disguise: 'is here, and takes you for what you seem.',
  ally: 'is here, and lets you be.',
  custody: 'looks in on you.',
};

export function passingText(world: World, { character, cover, text }: Happenings['guard-here']): string {
  return text ?? `${characterName(world, character)} ${COVERS[cover]}`;
}

export function peekText(world: World, { direction, room, isDark, characters }: Happenings['peeked']): string {
  if (isDark) return `You peek ${direction}, into darkness.`;
  const names = characters.map((id) => characterName(world, id));
  return `You peek ${direction}, into ${get(world.rooms, room).name}. ${names.length > 0 ? `You see ${listed(names)}.` : 'Nobody is there.'}`;
}

export function throwText(world: World, { item, direction, at }: Happenings['threw']): string {
  const opening = `You throw ${itemName(world, item)}`;
  if (direction) return `${opening} ${direction}, and hear it clatter in the next room.`;
  return at
    ? `${opening} at ${nounName(at)}. It falls to the floor, having done no harm.`
    : `${opening}, and it clatters to the floor.`;
}
