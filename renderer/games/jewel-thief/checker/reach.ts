import {
  addTo,
  exitsOf,
  get,
  type Moment,
  type Passage,
  type Room,
  type Stack,
  scriptsOf,
  type World,
} from '../world/model';
import type { Condition, Effect } from '../world/script';

/** A `win` effect counts as one more moment. */
export const WON: Moment = 'flag:';

/** The moments without which a condition surely fails. */
function momentsIn(condition: Condition): Moment[] {
  return condition.flatMap((term): Moment[] => {
    if (term.not) return [];
    if (term.type === 'happened') return [term.moment];
    if (term.type === 'in') return [`room:${term.room}`];
    return term.type === 'has' ? [`item:${term.stack.item}`] : 'item' in term ? [`item:${term.item}`] : [];
  });
}

function momentsFrom(effects: Effect[]): Moment[] {
  return effects.flatMap((effect): Moment[] => {
    if (effect.type === 'give') return [`item:${effect.stack.item}`];
    if (effect.type === 'move') return [`room:${effect.room}`];
    return effect.type === 'set' ? [effect.flag] : effect.type === 'win' ? [WON] : [];
  });
}

const itemMoments = (stock: Stack[]): Moment[] => stock.map(({ item }): Moment => `item:${item}`);

/** Once all of `needs` have come, `brings` can. */
interface Step {
  needs: Moment[];
  brings: Moment[];
}

const stepFor = (passage: Passage, ...needs: Moment[]): Step => ({
  needs: [...needs, ...momentsIn(passage.if)],
  brings: momentsFrom(passage.effects),
});

function stepsIn(room: Room): Step[] {
  const here: Moment = `room:${room.id}`;
  const ways = exitsOf(room).flatMap(([direction, to]) =>
    (room.locks[direction]?.keys ?? [here]).map((key): Step => ({ needs: [here, key], brings: [`room:${to}`] })),
  );
  const puzzles = room.puzzles.map(({ id, needs }, place): Step => {
    const earlier = room.puzzles[place - 1];
    return {
      needs: [here, earlier ? `puzzle:${earlier.id}` : here, needs ? `item:${needs.item}` : here],
      brings: [`puzzle:${id}`],
    };
  });
  const meetings = room.characters.flatMap(({ id, type, trades, topics }): Step[] => [
    { needs: [here], brings: type === 'monster' ? [`character:${id}`] : [] },
    ...trades.map(
      ({ wants, gives }): Step => ({
        needs: [here, `item:${wants.item}`],
        brings: [`character:${id}`, ...itemMoments(gives)],
      }),
    ),
    ...topics.map((topic) => stepFor(topic, here)),
  ]);
  return [
    { needs: [here], brings: itemMoments([...room.items, ...room.details.flatMap(({ gives }) => gives)]) },
    ...ways,
    ...puzzles,
    ...meetings,
  ];
}

function stepsOf(world: World): Step[] {
  const roaming = [...world.spawns.map(({ monster }) => monster), ...world.guards.map(({ id }) => id)];
  const boxes = [...world.items.values()].flatMap(({ id, container }) =>
    (container?.keys.length ? container.keys : [`item:${id}` as const]).map(
      (key): Step => ({ needs: [`item:${id}`, key], brings: itemMoments(container?.contents ?? []) }),
    ),
  );
  return [
    {
      needs: [],
      brings: [`room:${world.start}`, ...itemMoments(world.kit), ...roaming.map((id): Moment => `character:${id}`)],
    },
    ...[...world.rooms.values()].flatMap(stepsIn),
    ...boxes,
    ...[...world.scenes].map(([moment, scenes]) => ({
      needs: [moment],
      brings: itemMoments(scenes.flatMap(({ gives }) => gives)),
    })),
    ...[...world.timers].map(([moment, timers]) => ({
      needs: [moment],
      brings: momentsFrom(timers.flatMap(({ effects }) => effects)),
    })),
    ...world.events.map((event) => stepFor(event)),
    ...[...world.responses.values()]
      .flat()
      .map((response) =>
        stepFor(
          response,
          ...response.subjects.filter((subject): subject is `item:${string}` => subject.startsWith('item:')),
        ),
      ),
  ];
}

/**
 * Every moment that could come to pass if health, pack space, counts, seals, darkness and guards were no object.
 * It errs only on the hopeful side, so whatever it leaves out is surely impossible.
 */
export function possibleMoments(world: World): Set<Moment> {
  const steps = stepsOf(world);
  const waiting = new Map<Moment, Step[]>();
  for (const step of steps) for (const moment of step.needs) addTo(waiting, moment, step);

  const known = new Set(steps.filter(({ needs }) => needs.length === 0).flatMap(({ brings }) => brings));
  // A set's loop also visits what is added along the way.
  for (const moment of known) {
    const ready = (waiting.get(moment) ?? []).filter(({ needs }) => needs.every((need) => known.has(need)));
    for (const brought of ready.flatMap(({ brings }) => brings)) known.add(brought);
  }
  return known;
}

/** The rooms that exits and `move` effects lead to from the start, were every door open. */
export function connectedRooms(world: World): Set<string> {
  const carriedTo = scriptsOf(world).flatMap(({ effects }) =>
    effects.flatMap((effect) => (effect.type === 'move' ? effect.room : [])),
  );
  const rooms = new Set([world.start, ...carriedTo]);
  for (const id of rooms) for (const [, to] of exitsOf(get(world.rooms, id))) rooms.add(to);
  return rooms;
}
