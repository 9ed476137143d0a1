import { addTo } from '../../../../core/lists';
import type { Condition, Effect, Moment, Passage, Room, Stack } from '../../world/model';
import { exitsOf, scriptsOf } from '../../world/queries';
import { isLockedShut } from '../actions/contraptions';
import { openTrades } from '../actions/dealing';
import { holds } from '../conditions';
import { stillHidden } from '../finds';
import type { Situation } from '../state';

// Here a room's moment stands for being able to get there, and an item's for being able to hold it, from now on.

/** A `win` effect counts as one more moment. */
export const WON: Moment = 'flag:';

/** The moments without which a condition that fails now will always fail. */
export function momentsIn(now: Situation, condition: Condition): Moment[] {
  return condition.flatMap((term): Moment[] => {
    if (term.not || holds(now, [term])) return [];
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

function stepFor(now: Situation, passage: Passage, ...needs: Moment[]): Step {
  const brings = now.has(`done:${passage.key}`) ? [] : momentsFrom(passage.effects);
  return { needs: [...needs, ...momentsIn(now, passage.if)], brings };
}

function stepsIn(now: Situation, room: Room, clearable: Set<Moment>): Step[] {
  const here: Moment = `room:${room.id}`;
  const ways = exitsOf(room).flatMap(([direction, to]) => {
    const keys = (now.isLocked(room, direction) && room.locks[direction]?.keys) || [here];
    return room.seals.some((seal) => seal.direction === direction && now.has(seal.after) && !clearable.has(seal.after))
      ? []
      : keys.map((key): Step => ({ needs: [here, key], brings: [`room:${to}`] }));
  });
  const puzzles = room.puzzles.map(({ id, needs }, place): Step => {
    const earlier = room.puzzles[place - 1];
    return {
      needs: [here, earlier ? `puzzle:${earlier.id}` : here, needs ? `item:${needs.item}` : here],
      brings: [`puzzle:${id}`],
    };
  });
  const meetings = room.characters.flatMap((character): Step[] => [
    { needs: [here], brings: character.type === 'monster' ? [`character:${character.id}`] : [] },
    ...openTrades(now, character).map(
      ({ wants, gives }): Step => ({
        needs: [here, `item:${wants.item}`],
        brings: [`character:${character.id}`, ...itemMoments(gives)],
      }),
    ),
    ...character.topics.map((topic) => stepFor(now, topic, here)),
  ]);
  const hidden = room.details.flatMap((_, index) => stillHidden(now, index, room));
  return [{ needs: [here], brings: itemMoments([...now.itemsIn(room), ...hidden]) }, ...ways, ...puzzles, ...meetings];
}

/** Captures are never taken back, so a test for fewer of them than there have been is past hope. */
const mayYetFit = (now: Situation, condition: Condition): boolean =>
  condition.every((term) => term.type !== 'caught' || !term.not || holds(now, [term]));

function stepsOf(now: Situation): Step[] {
  const { world, state } = now;
  const roaming = [...world.spawns.map(({ monster }) => monster), ...world.guards.map(({ id }) => id)];
  const effects = scriptsOf(world).flatMap((script) => script.effects);
  const clearable = new Set(effects.flatMap((effect) => (effect.type === 'clear' ? effect.flag : [])));
  const come = [...state.marks].filter((mark): mark is Moment => /^(puzzle|character|flag):/.test(mark));
  const boxes = [...world.items.values()].flatMap(({ id, container }) =>
    (container ? (isLockedShut(now, id) ? container.keys : [`item:${id}` as const]) : []).map(
      (key): Step => ({ needs: [`item:${id}`, key], brings: itemMoments(now.contentsOf(id)) }),
    ),
  );
  return [
    {
      needs: [],
      brings: [
        `room:${state.room}`,
        ...itemMoments(state.pack),
        ...come,
        ...roaming.map((id): Moment => `character:${id}`),
      ],
    },
    ...[...world.rooms.values()].flatMap((room) => stepsIn(now, room, clearable)),
    ...boxes,
    ...[...world.scenes].map(([moment, scenes]) => ({
      needs: [moment],
      brings: now.hasCome(moment) ? [] : itemMoments(scenes.flatMap(({ gives }) => gives)),
    })),
    ...[...world.timers].map(([moment, timers]) => ({
      needs: now.has(moment) ? [] : [moment],
      brings: momentsFrom(timers.flatMap(({ effects }) => effects)),
    })),
    ...world.captures.map(
      ({ room, effects, if: condition }): Step => ({
        needs: momentsIn(now, condition),
        brings: room !== null && mayYetFit(now, condition) ? [`room:${room}`, ...momentsFrom(effects)] : [],
      }),
    ),
    ...world.events.map((event) => stepFor(now, event)),
    ...[...new Set([...world.responses.values()].flat())].map((response) =>
      stepFor(now, response, ...response.subjects.filter((each): each is `item:${string}` => each.startsWith('item:'))),
    ),
  ];
}

/**
 * Every moment that could yet come if health, pack space, counts, later seals, darkness and guards were no object.
 * It errs only on the hopeful side, so whatever it leaves out is surely impossible.
 */
export function possibleMoments(now: Situation): Set<Moment> {
  const steps = stepsOf(now);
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
