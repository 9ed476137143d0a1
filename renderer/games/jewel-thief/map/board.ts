import { capitalised } from '../../../core/words';
import { commandFor, newsText, outcomeText, roundText } from '../narrator/forecast';
import { characterName, itemName } from '../narrator/naming';
import type { Action } from '../rules/actions';
import { Forecast } from '../rules/guards/forecast';
import { movesIn } from '../rules/guards/moves';
import { EARSHOT, roomsAround } from '../rules/guards/patrols';
import { findRoute } from '../rules/routes';
import type { Situation, State } from '../rules/state';
import type { World } from '../world/model';
import { get, levelOf } from '../world/queries';
import type { Board, ChartGuard, Preview, Spot } from './chart-schema';
import { layoutOf } from './layout';

function spotOf(world: World, room: string): Spot {
  const { x, y } = get(layoutOf(world), room);
  return { x, y, room, floor: get(world.rooms, room).floor };
}

/** The last word of a name that no other guard's has: "Olaf" of Big Olaf, and "Day" of Day Porter beside Night Porter. */
function tagOf(name: string, others: string[]): string {
  const taken = new Set(others.flatMap((other) => other.split(/\s+/)));
  return name.split(/\s+/).findLast((word) => !taken.has(word)) ?? name;
}

function stairsTo(now: Situation, room: string): ChartGuard['stairs'] {
  const { world } = now;
  const level = levelOf(world, now.room, get(world.rooms, room));
  if (!level || !roomsAround(now, now.room, EARSHOT).has(room)) return null;
  let foot = now.room;
  for (const direction of findRoute(world, foot, { isGoal: ({ id }) => id === room, mayTake: () => true }) ?? []) {
    const next = get(world.rooms, foot.exits[direction] ?? '');
    if (next.floor !== foot.floor) break;
    foot = next;
  }
  return { spot: spotOf(world, foot.id), level };
}

function guardsOf(now: Situation, forecast: Forecast): ChartGuard[] {
  const { world } = now;
  const ahead = forecast.ahead();
  const names = forecast.guards.map(({ guard }) => characterName(world, guard.id));
  return forecast.guards.map((known, place) => {
    const { guard, room, doing, turnsAgo, isRoundKnown } = known;
    const name = characterName(world, guard.id);
    return {
      name,
      tag: tagOf(name, names.toSpliced(place, 1)),
      number: world.guards.indexOf(guard),
      doing,
      spot: spotOf(world, room),
      isStale: turnsAgo > 0,
      ahead: (ahead.get(guard.id) ?? []).map((each) => spotOf(world, each)),
      stairs: turnsAgo === 0 ? stairsTo(now, room) : null,
      news: newsText(known),
      round: roundText(now, guard, isRoundKnown),
    };
  });
}

/** What an action would come to. `heading` names it, as in "Walk north". */
export function previewOf(now: Situation, forecast: Forecast, action: Action, heading: string): Preview {
  const { world } = now;
  const outcome = forecast.of(action);
  const numberOf = (id: string): number => world.guards.findIndex((guard) => guard.id === id);
  const verdict = outcomeText(now, action, outcome);
  // How unexplored rooms join up is for the thief to find out.
  const crossed = new Set([outcome.earshot[0], ...[...outcome.drawn.values()].flat()]);
  return {
    // A throw that is safe for a turn is not to be ticked, if it brings a guard in on a thief who is in the open.
    risk: outcome.risk === 'safe' && outcome.isDrawnHere && now.state.hiding === null ? 'heard' : outcome.risk,
    text: verdict ? `${heading}: ${verdict}` : heading,
    places: [...outcome.places].map(([id, room]) => [numberOf(id), spotOf(world, room)]),
    drawn: [...outcome.drawn].map(([id, rooms]) => [numberOf(id), rooms]),
    earshot: outcome.earshot.filter((room) => now.knows(room) || crossed.has(room)).map((room) => spotOf(world, room)),
  };
}

/** A large chart is sent in parts, and a game may have a plan in its page as well as in a window. */
const boards = new WeakMap<State, Board>();

export function boardOf(now: Situation): Board {
  const { world, state, room } = now;
  const known = boards.get(state);
  if (known) return known;
  const forecast = new Forecast(now);
  const board = {
    thief: spotOf(world, room.id),
    isHidden: state.hiding !== null,
    isGuarded: world.guards.length > 0,
    turn: state.turns,
    guards: guardsOf(now, forecast),
    moves: movesIn(now).map((move) => {
      const { kind, direction, item, action } = move;
      const [command, to] = [commandFor(now, move), direction && room.exits[direction]];
      return {
        kind,
        command,
        direction,
        to: to ? spotOf(world, to) : null,
        missile: item && itemName(world, item),
        preview: previewOf(now, forecast, action, capitalised(command)),
      };
    }),
  };
  boards.set(state, board);
  return board;
}
