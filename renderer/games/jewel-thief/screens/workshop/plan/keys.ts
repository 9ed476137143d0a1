import type { KeyboardEvent } from 'react';
import type { Heading } from '../../../../../ui/input/focus';
import { digitOf } from '../../../../../ui/input/keys';
import { isUnnamed } from '../../../editor/names';
import type { Direction } from '../../../world/directions';
import { exitsOf, stairsAt } from '../../../world/queries';
import { build, deleteSelected, makeDoor, stepBack, walkTo } from '../actions';
import type { Editing } from '../editing';
import type { Floor } from './floor';

const WAYS: Record<string, Direction> = {
  ArrowUp: 'north',
  ArrowDown: 'south',
  ArrowLeft: 'west',
  ArrowRight: 'east',
  PageUp: 'up',
  PageDown: 'down',
};

const PAD_WAYS: Record<Heading, Direction> = { up: 'north', down: 'south', left: 'west', right: 'east' };

/** Through a door or up the stairs, or else to the first room of the next floor. */
function roomThatWay({ world, room }: Editing, floor: Floor, direction: Direction): string | undefined {
  if (direction !== 'up' && direction !== 'down')
    return (floor.nearest(room, direction) ?? { id: room.exits[direction] }).id;
  const floors = [...world.floors.keys()];
  const next = floors[floors.indexOf(room.floor) + (direction === 'up' ? 1 : -1)];
  const stairs = exitsOf(room).find(([way]) => stairsAt(world, room, way) === direction);
  return stairs?.[1] ?? [...world.rooms.values()].find((each) => each.floor === next)?.id;
}

/** Builds through a wall, or opens the form of the door that is there. */
function buildThatWay(editing: Editing, floor: Floor, direction: Direction): void {
  const { room, select, focus } = editing;
  const way = { room: room.id, direction };
  const isStairs = direction === 'up' || direction === 'down';
  const opening =
    isStairs && !room.exits[direction]
      ? { to: undefined }
      : floor.openingsOf(room).find((each) => each.direction === direction);
  if (opening?.to) makeDoor(editing, way, opening.to.id);
  else if (opening) build(editing, way, 'plan');
  else {
    select({ type: 'way', ...way });
    focus('form');
  }
}

/** Chooses the room that way, or walks the guard there. False if there is none. */
function moveThatWay(editing: Editing, floor: Floor, direction: Direction): boolean {
  const { walker, room, select } = editing;
  const to = (walker && room.exits[direction]) || roomThatWay(editing, floor, direction);
  if (to && walker) walkTo(editing, to);
  else if (to) select({ type: 'room', room: to });
  return to !== undefined;
}

/** A pad has no Shift, so a direction with no room in it chooses the wall, and A builds through that. */
export function padOnPlan(editing: Editing, floor: Floor, button: Heading | 'confirm' | 'back'): void {
  const { walker, room, selection, select, setWalker, focus } = editing;
  if (button === 'back') {
    setWalker(null);
    focus(walker ? 'form' : 'palette');
  } else if (button === 'confirm') {
    if (walker) walkTo(editing, room.id);
    else if (selection.type === 'way') buildThatWay(editing, floor, selection.direction);
    else focus('form');
  } else if (!moveThatWay(editing, floor, PAD_WAYS[button]) && !walker)
    select({ type: 'way', room: room.id, direction: PAD_WAYS[button] });
}

/** Answers whether the key was the plan's. */
export function pressOnPlan(editing: Editing, floor: Floor, event: KeyboardEvent): boolean {
  const { walker, selection, focus, setWalker, room } = editing;
  const { key, shiftKey, repeat } = event;
  const direction = WAYS[key];
  // A room that has no name yet is named by typing. The letter is left to fall into the field.
  if (/^\p{L}$/u.test(key) && !digitOf(event.nativeEvent) && selection.type === 'room' && isUnnamed(room)) {
    focus('form');
    return false;
  }
  if (direction && shiftKey && walker === null) {
    if (!repeat) buildThatWay(editing, floor, direction);
  } else if (direction) moveThatWay(editing, floor, direction);
  else if (key === 'Enter') {
    setWalker(null);
    focus('form');
  } else if (walker && key === ' ') walkTo(editing, room.id);
  else if (walker && key === 'Backspace') stepBack(editing);
  else if (key === 'Delete' && !repeat) deleteSelected(editing);
  else return false;
  return true;
}
