import { type Action, perform } from '../rules/actions';
import { Situation } from '../rules/state';
import type { World } from '../world/model';
import { conditionsOf } from '../world/queries';
import type { Move } from './commands';
import { itemsThatMatter, optionsIn } from './options';

export interface Place {
  now: Situation;
  cameBy: { from: Place; move: Move } | null;
}

export function movesTo(place: Place): Move[] {
  const moves: Move[] = [];
  for (let step = place.cameBy; step; step = step.from.cameBy) moves.push(step.move);
  return moves.reverse();
}

export function placeAfter(from: Place, action: Action): Place {
  const { world, state } = from.now;
  return {
    now: new Situation(world, perform(world, state, action).state),
    cameBy: { from, move: { before: from.now, action } },
  };
}

/** The sensible options, and the wasteful ones too. */
function everyOptionIn(now: Situation, matter: Set<string>): Action[] {
  const { state } = now;
  const wasteful = state.pack.map(({ item }): Action => ({ type: 'use', id: item }));
  const failing: Action[] = state.puzzle === null ? [] : [{ type: 'give-up' }, { type: 'answer', text: '' }];
  return [...optionsIn(now, matter), ...wasteful, ...failing];
}

/** All of a state that play depends on, guards and the count of turns apart. */
function keyOf({ state, foes }: Situation, titles: string[]): string {
  const { room, health, wielded, puzzle, wrongAnswers, failedHere, alarm, hiding, timers, marks, journal } = state;
  const stores = [state.itemsByRoom, state.contents, state.foes].map((each) => [...each].sort());
  const pack = state.pack.map(({ item, count }) => `${item}:${count}`).sort();
  const read = titles.map((each) => journal.some(({ title }) => title === each));
  const plain = [
    room,
    health,
    wielded,
    puzzle,
    wrongAnswers,
    failedHere,
    alarm,
    hiding,
    timers,
    state.highestAlarm > 0,
  ];
  return JSON.stringify([plain, foes.length > 0 && state.cameFrom, pack, read, [...marks].sort(), stores]);
}

/**
 * Goes outward from some places, nearest first, and yields each new one. Whoever is asking can stop it, or keep it from
 * going on from a place by sending back false. It ends by itself only when there is nowhere left.
 */
export function* survey(world: World, starts: Place[]): Generator<Place, void, boolean | undefined> {
  const matter = itemsThatMatter(world);
  const titles = conditionsOf(world)
    .flat()
    .flatMap((term) => (term.type === 'read' ? term.titles : []));
  const seen = new Set(starts.map(({ now }) => keyOf(now, titles)));
  const queue = [...starts];
  for (const from of queue) {
    for (const action of from.now.state.outcome === 'playing' ? everyOptionIn(from.now, matter) : []) {
      const place = placeAfter(from, action);
      if (place.now.state === from.now.state) continue;
      const key = keyOf(place.now, titles);
      if (seen.has(key)) continue;
      seen.add(key);
      if ((yield place) !== false) queue.push(place);
    }
  }
}
