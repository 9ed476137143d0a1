import prize from '~icons/game-icons/cut-diamond';
import hide from '~icons/game-icons/domino-mask';
import puzzle from '~icons/game-icons/jigsaw-piece';
import key from '~icons/game-icons/key';
import detail from '~icons/game-icons/magnifying-glass';
import guard from '~icons/game-icons/police-officer-head';
import thing from '~icons/game-icons/swap-bag';
import person from '~icons/game-icons/top-hat';
import monster from '~icons/game-icons/wolf-head';
import { addTo } from '../../../../core/lists';
import { prizesOf } from '../../editor/goals';
import type { Selection } from '../../editor/selection';
import type { ThingKind } from '../../editor/things';
import type { Room, World } from '../../world/model';
import { get, itemOf } from '../../world/queries';

/** In the order of the palette, where each has a digit. */
export const LOOKS = {
  prize: { name: 'Prize', icon: prize, tip: 'What the thief must carry out, to win' },
  key: { name: 'Key', icon: key, tip: 'Then click a door, to lock it with this key' },
  thing: { name: 'Thing', icon: thing, tip: 'Loot, a weapon, food, or anything else to pick up' },
  guard: { name: 'Guard', icon: guard, tip: 'Walks a round, which you draw by clicking rooms' },
  monster: { name: 'Monster', icon: monster, tip: 'Stays put, and must be fought or fled from' },
  person: { name: 'Person', icon: person, tip: 'Somebody to talk to' },
  puzzle: { name: 'Puzzle', icon: puzzle, tip: 'A riddle or a code, which can also open a door' },
  hide: { name: 'Hiding place', icon: hide, tip: 'Where the thief can let a guard go by' },
  detail: { name: 'Scenery', icon: detail, tip: 'Something to look at closely, such as a clue' },
};

export type Look = keyof typeof LOOKS;

export interface Content {
  look: Look;
  name: string;
  selection: Selection;
}

interface Roles {
  looks: Map<string, Look>;
  /** By the room in which their rounds begin. */
  guards: Map<string, string[]>;
}

const knownRoles = new WeakMap<World, Roles>();

function rolesIn(world: World): Roles {
  const known = knownRoles.get(world);
  if (known) return known;
  const roles: Roles = { looks: new Map(), guards: new Map() };
  for (const { locks } of world.rooms.values())
    for (const item of Object.values(locks).flatMap(({ keys }) => keys.flatMap((each) => itemOf(each) ?? [])))
      roles.looks.set(`item:${item}`, 'key');
  for (const item of prizesOf(world)) roles.looks.set(`item:${item}`, 'prize');
  for (const { id, route } of world.guards) {
    roles.looks.set(`character:${id}`, 'guard');
    addTo(roles.guards, route[0] ?? '', id);
  }
  knownRoles.set(world, roles);
  return roles;
}

export function lookOfThing(world: World, kind: ThingKind, id: string): Look {
  const role = rolesIn(world).looks.get(`${kind}:${id}`);
  if (role) return role;
  if (kind === 'character') return get(world.characters, id).type === 'npc' ? 'person' : 'monster';
  return kind === 'puzzle' ? 'puzzle' : /\bkey\b/i.test(get(world.items, id).name) ? 'key' : 'thing';
}

/** All that is in a room, with what matters most to a heist first. */
export function contentsOf(world: World, { id: room, ...has }: Room): Content[] {
  const things = (type: ThingKind, all: { id: string; name: string }[]): Content[] =>
    [...new Set(all)].map(({ id, name }) => ({
      look: lookOfThing(world, type, id),
      name,
      selection: { type, id, room },
    }));
  const fixtures = (type: 'hide' | 'detail', all: { names: string[] }[]): Content[] =>
    all.map(({ names: [name = ''] }, place) => ({ look: type, name, selection: { type, room, place } }));
  const guards = (rolesIn(world).guards.get(room) ?? []).map((id) => get(world.characters, id));
  const items = things(
    'item',
    has.items.map(({ item }) => get(world.items, item)),
  );
  return [
    ...items.filter(({ look }) => look !== 'thing'),
    ...things('character', [...guards, ...has.characters]),
    ...things('puzzle', has.puzzles),
    ...fixtures('hide', has.hidingPlaces),
    ...items.filter(({ look }) => look === 'thing'),
    ...fixtures('detail', has.details),
  ];
}
