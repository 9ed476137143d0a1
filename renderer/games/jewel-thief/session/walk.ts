import { at } from '../../../core/lists';
import { perform } from '../rules/actions';
import type { GameEvent } from '../rules/events';
import { Forecast } from '../rules/guards/forecast';
import { pardonFrom } from '../rules/guards/sensing';
import { findRoute } from '../rules/routes';
import type { Situation } from '../rules/state';
import { Turn } from '../rules/turn';
import type { Direction } from '../world/directions';
import type { Room } from '../world/model';

/** A guard who would let the thief be is no reason to stop. */
const hearsAThreat = (turn: Turn): boolean =>
  turn.world.guards.some(
    (guard) =>
      turn.events.some((event) => event.type === 'guard-heard' && event.character === guard.id) &&
      !pardonFrom(turn, guard),
  );

/** Walks to a room through known rooms, a turn for each step, and stops at the first sign of trouble. */
export function walk(now: Situation, destination: string): Turn[] {
  const { world } = now;
  const isKnown = (from: Room, direction: Direction, to: Room): boolean =>
    now.isOpen(from, direction) && (to.id === destination || now.knows(to.id));
  const isGoal = ({ id }: Room): boolean => id === destination;
  const hasWitness = (room: Room): boolean =>
    room.characters.some(
      ({ id, type }) =>
        type === 'npc' &&
        world.noises.has(`character:${id}`) &&
        !now.has(`character:${id}`) &&
        !now.has(`alerted:${id}`),
    );
  const isQuiet = (room: Room): boolean => now.foesIn(room).length === 0 && !hasWitness(room);
  const route =
    findRoute(world, now.room, {
      isGoal,
      mayTake: (from, way, to) => isKnown(from, way, to) && (isGoal(to) || isQuiet(to)),
    }) ?? findRoute(world, now.room, { isGoal, mayTake: isKnown });

  if (!route?.length) {
    const turn = new Turn(world, now.state);
    turn.refuse(route ? { type: 'already-there' } : { type: 'no-known-way', room: destination });
    return [turn];
  }

  // A walk of several rooms takes no step into a danger that the plan would have shown.
  const isRash = (from: Situation, direction: Direction | undefined): boolean =>
    direction !== undefined &&
    world.guards.length > 0 &&
    !['safe', 'shut'].includes(new Forecast(from).of({ type: 'go', direction }).risk);
  if (route.length > 1 && isRash(now, route[0])) {
    const turn = new Turn(world, now.state);
    turn.refuse({ type: 'too-rash', direction: at(route, 0) });
    return [turn];
  }

  const turns: Turn[] = [];
  for (const [step, direction] of route.entries()) {
    const previous = turns.at(-1);
    const turn = perform(world, previous?.state ?? now.state, { type: 'go', direction });
    turns.push(turn);
    const isTrouble =
      hearsAThreat(turn) ||
      turn.room.id !== (previous ?? now).room.exits[direction] ||
      !isQuiet(turn.room) ||
      turn.foes.length > 0 ||
      turn.state.puzzle !== null ||
      turn.state.alarm > now.state.alarm ||
      isRash(turn, route[step + 1]);
    if (turn.interrupted || turn.state.outcome !== 'playing' || isGoal(turn.room)) break;
    if (isTrouble) {
      turn.refuse({ type: 'stopped-short' });
      break;
    }
    // Rooms on the way get their name and no more.
    turn.events = turn.events.flatMap((event): GameEvent[] => {
      if (event.type === 'arrived') return [{ type: 'passed-through', room: turn.room.id }];
      return event.type === 'puzzle-waits' ? [] : [event];
    });
  }
  return turns;
}
