import { perform } from '../rules/actions';
import { findRoute } from '../rules/routes';
import type { Situation } from '../rules/state';
import { Turn } from '../rules/turn';
import { type Direction, get, type Room } from '../world/model';

/** Walks to a visited room through visited rooms, a turn for each step, and stops at the first sign of trouble. */
export function walk(now: Situation, destination: string): Turn[] {
  const { world } = now;
  const isKnown = (from: Room, direction: Direction, to: Room): boolean =>
    now.isOpen(from, direction) && now.has(`room:${to.id}`);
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
    turn.refuse(
      route ? 'You are already there.' : `You know no open way to ${get(world.rooms, destination).name} from here.`,
    );
    return [turn];
  }

  const turns: Turn[] = [];
  for (const direction of route) {
    const previous = turns.at(-1);
    const turn = perform(world, previous?.state ?? now.state, { type: 'go', direction });
    turns.push(turn);
    const isTrouble =
      !isQuiet(turn.room) || turn.foes.length > 0 || turn.state.puzzle !== null || turn.state.alarm > now.state.alarm;
    if (turn.interrupted || turn.state.outcome !== 'playing' || isGoal(turn.room)) break;
    if (isTrouble) {
      turn.refuse('You stop here.');
      break;
    }
    // Rooms on the way get their name and no more.
    turn.lines.splice(0, Infinity, { tone: 'aside', text: `You pass through ${turn.room.name}.` });
  }
  return turns;
}
