import type { World } from './model';

/** A sample of a world's names, small enough to store with every save. It survives editing, as a path or a hash does not. */
export type Likeness = number[];

const SAMPLE = 32;

/** FNV-1a. Stored likenesses depend on it, so it never changes. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let place = 0; place < text.length; place++) hash = Math.imul(hash ^ text.charCodeAt(place), 0x01000193);
  return hash >>> 0;
}

const likenesses = new WeakMap<World, Likeness>();

/** The smallest hashes are the sample, so that two copies of a world choose the same names. */
export function likenessOf(world: World): Likeness {
  const known = likenesses.get(world);
  if (known) return known;
  const things = [...world.rooms.values(), ...world.items.values(), ...world.characters.values()];
  const hashes = new Set(things.map(({ id, name }) => hashOf(`${id} ${name}`.toLowerCase())));
  const likeness = [...hashes].sort((a, b) => a - b).slice(0, SAMPLE);
  likenesses.set(world, likeness);
  return likeness;
}

/** How much of the smaller of two worlds is in the other, from 0 to 1. It is 1 where nothing is known. */
export function overlapOf(one: Likeness, other: Likeness): number {
  const limit = Math.min(...[one, other].map((each) => (each.length < SAMPLE ? Infinity : Math.max(...each))));
  const [a = [], b = []] = [one, other].map((each) => each.filter((hash) => hash <= limit));
  const fewest = Math.min(a.length, b.length);
  return fewest === 0 ? 1 : a.filter((hash) => b.includes(hash)).length / fewest;
}

/** An author may rename most of a world, and it is still the same one. */
export const isForeign = (one: Likeness, other: Likeness): boolean => overlapOf(one, other) < 0.2;
