import { at } from '../../../core/lists';
import { openTrades } from '../rules/actions/dealing';
import { holds } from '../rules/conditions';
import { isSurelyLost, mayBurnBridges } from '../rules/guidance/dead-ends';
import type { Situation } from '../rules/state';
import type { Source } from '../world/model';
import type { Problem } from '../world/problems';
import { get } from '../world/queries';
import { commandFor, type Move } from './commands';
import { movesTo, type Place, placeAfter, survey } from './survey';

const MOST_TRAPS = 10;
/** Comparing a state costs more the longer the game, and judging one the larger the world. */
const BUDGET = { marksCompared: 150_000, roomsJudged: 40_000 };

function blameFor({ before, action }: Move, after: Situation): [Source, string] {
  const { world } = before;
  const capture = after.timesCaught > before.timesCaught && world.captures.find((each) => holds(before, each.if));
  if (capture)
    return [
      capture.source,
      'A thief who is caught like this can never win. Leave a way out, and a way back to what is taken.',
    ];
  if (action.type === 'trade') {
    const npc = get(world.characters, action.id);
    const deal = openTrades(before, npc).find(({ wants }) => wants.item === action.item);
    const { name } = get(world.items, action.item ?? '');
    return [
      deal?.source ?? npc.source,
      `${npc.name} can take the only ${name}, and the game is then lost. Add another, or have the trade ask for something else.`,
    ];
  }
  if (action.type === 'use') {
    const { name, source } = get(world.items, action.id);
    return [source, `${name} can be used up, and the game is then lost. Make its type useable, or add another.`];
  }
  const { name, id, source } = after.room;
  // On arriving, it may be the room that is the trap, or something that happens there.
  const wasRobbed = before.state.pack.some(({ item }) => after.held(item) === 0);
  return after.room === before.room || wasRobbed
    ? [
        source,
        `After “${commandFor({ before, action })}” in ${name} (${id}), the game is lost. Leave another way to win.`,
      ]
    : [source, `There is no way on from ${name} (${id}): a thief who comes here now has lost. Give it a way out.`];
}

/** Ways to be left alive in a game that cannot be won, looked for on and around a winning route. */
export function trapsAround(start: Situation, route: Move[]): Problem[] {
  const along: Place[] = [{ now: start, cameBy: null }];
  for (const { action } of route.slice(0, 1000)) along.push(placeAfter(at(along, along.length - 1), action));

  const traps = new Map<string, Problem>();
  const left = { ...BUDGET };
  const places = survey(start.world, along);
  for (
    let step = places.next();
    !step.done && left.marksCompared > 0 && left.roomsJudged > 0 && traps.size < MOST_TRAPS;
  ) {
    const { now, cameBy } = step.value;
    left.marksCompared -= 20 + now.state.marks.size;
    const isRisky = cameBy !== null && now.state.outcome === 'playing' && mayBurnBridges(cameBy.from.now, now);
    left.roomsJudged -= isRisky ? 20 + now.world.rooms.size : 0;
    const isLost = isRisky && isSurelyLost(now);
    if (isLost) {
      const [source, message] = blameFor(cameBy.move, now);
      const commands = movesTo(step.value).map(commandFor);
      if (commands.length < (traps.get(message)?.commands?.length ?? Infinity))
        traps.set(message, { ...source, severity: 'warning', message, commands });
    }
    step = places.next(!isLost);
  }
  return [...traps.values()];
}
