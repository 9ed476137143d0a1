import type { Situation } from '../../rules/state';
import { get, levelOf } from '../../world/queries';
import type { Clause } from '../clause';
import { type Meaning, refusal, remark } from '../meaning';
import { type Bearing, bearingOf, placesKnownAs } from '../nouns/hearsay';
import { matching } from '../words/names';
import { topicIn } from './people';

function directionsTo({ world, room: here }: Situation, { room, route }: Bearing, asked: string): string {
  const storey = get(world.floors, room.floor);
  const fits = (name: string): boolean => matching(asked, [{ id: '', names: [name] }]).length > 0;
  const name = fits(storey) && !fits(room.name) ? storey : room.name;
  if (room === here) return `You are there: this is ${name}.`;
  const level = levelOf(world, here, room);
  const floor = level ? `${level} you${name === storey ? '' : ` (${storey})`}` : 'on this floor';
  const [way, next] = route ?? [];
  if (!way) return `${name} is ${floor}, and no way leads there from here.`;
  return `${name} is ${floor}. ${next ? `The way there starts ${way}` : `Go ${way}`}.`;
}

/** "Go to the bridge", of a place that has only been heard of. The thief walks there if the way is known. */
export function goingByHearsay({ now }: Clause, text: string): Meaning | undefined {
  const bearing = bearingOf(now, placesKnownAs(now, text)) ?? whereOneMet(now, text);
  if (!bearing) return undefined;
  return bearing.isKnown
    ? { type: 'walk', room: bearing.room.id }
    : refusal(`You do not know the whole way yet. ${directionsTo(now, bearing, text)}`);
}

function whereOneMet(now: Situation, text: string): Bearing | undefined {
  const met = [...now.world.rooms.values()]
    .filter((room) => room !== now.room && now.has(`room:${room.id}`))
    .flatMap((room) =>
      room.characters
        .filter(({ type }) => type === 'npc')
        .map(({ id, name }) => ({ id, names: [name, ...(now.world.aliases.get(`character:${id}`) ?? [])], room })),
    );
  return bearingOf(
    now,
    matching(text, met).map(({ room }) => room),
  );
}

/** "Where is the bridge?" Whoever is here and has something to say of it comes first. */
export function whereabouts(clause: Clause): Meaning | undefined {
  const { now, verb, phrase, rest: text, scope } = clause;
  if (verb !== 'find' || matching(text, scope.things).length > 0) return undefined;
  const isAQuestion = /^(where|which|how)/.test(phrase);
  if (isAQuestion && now.npcs.some(({ id }) => topicIn(now, id, text))) return undefined;
  const bearing = bearingOf(now, placesKnownAs(now, text)) ?? whereOneMet(now, text);
  if (bearing) return remark(directionsTo(now, bearing, text));
  // "Crake's table" is not just any table.
  const isAnothers = !isAQuestion && /['’]s\s/.test(text) && matching(text, scope.details).length === 0;
  const isUnheardOf =
    isAnothers || (isAQuestion && now.npcs.length === 0 && text !== '' && clause.candidates(text).length === 0);
  // "Where are the guards?" is a matter of listening.
  return isUnheardOf && !/\bguards?\b/i.test(text)
    ? refusal('You do not know where that is. Somebody may, if you ask.')
    : undefined;
}
