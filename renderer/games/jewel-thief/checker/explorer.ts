import type { Set as FrozenSet } from 'immutable';
import { addTo } from '../../../core/lists';
import type { Random } from '../../../core/random';
import { captorsFacing } from '../rules/guards/chase';
import type { Situation } from '../rules/state';
import { keepsTime } from '../rules/time';
import type { Move } from './commands';
import { itemsThatMatter, optionsIn } from './options';
import { movesTo, type Place, placeAfter } from './survey';

/** Where guards or timers run, the same place is worth coming to again at another time. */
const VISITS_WHEN_TIME_MATTERS = 4;
const SETBACKS = /^(seen|alerted|spawned|met|caught|tricked):/;

const tallies = new WeakMap<FrozenSet<string>, number>();

/** How much has been seen, found and done, and how fit the thief is to go on. */
function progressOf(now: Situation): number {
  const { marks, journal, health } = now.state;
  const tally = tallies.get(marks) ?? marks.count((mark) => !SETBACKS.test(mark));
  tallies.set(marks, tally);
  const hasThePrize = now.world.goals.some((goal) => goal.type === 'escape' && now.held(goal.item) > 0);
  return tally + journal.length + Math.ceil(health / 25) + (hasThePrize ? 10 : 0) - (now.foes.length > 0 ? 1 : 0);
}

/** Two states with one outline are much the same to be in. */
function outlineOf({ state, foes }: Situation): string {
  const { room, marks, journal, pack, wielded, hiding, puzzle, failedHere, health } = state;
  const carried = pack.map(({ item, count }) => `${item}:${count}`).sort();
  return [
    room,
    marks.hashCode(),
    journal.length,
    carried,
    wielded,
    hiding,
    puzzle,
    failedHere,
    Math.ceil(health / 25),
    foes.map((foe) => foe.health),
  ].join('|');
}

/** This one does not tell apart every way to fill a pack, and so gets much further in a large world. */
function roughOutlineOf(now: Situation): string {
  const { room, hiding, pack } = now.state;
  return [room, progressOf(now), hiding, pack.length, now.foes.map(({ health }) => health)].join('|');
}

export interface Manner {
  isRough: boolean;
  /** Never goes on from being seen. */
  isShy: boolean;
}

/**
 * Tries everything through the real rules, always going on from where most has been achieved, and backing up when that
 * leads nowhere. It knows nothing of what any record means, so it serves for them all.
 */
export function explore(start: Situation, random: Random, budget: number, { isRough, isShy }: Manner): Move[] | null {
  const { world } = start;
  const matter = itemsThatMatter(world);
  const mostVisits = keepsTime(world) ? VISITS_WHEN_TIME_MATTERS : 1;
  const visits = new Map<string, number>();
  const byProgress = new Map<number, Place[]>([[0, [{ now: start, cameBy: null }]]]);

  for (let movesLeft = budget; movesLeft > 0 && byProgress.size > 0; ) {
    const most = Math.max(...byProgress.keys());
    const from = byProgress.get(most)?.shift();
    if (!from) {
      byProgress.delete(most);
      continue;
    }
    for (const action of random.shuffled(optionsIn(from.now, matter))) {
      const node = placeAfter(from, action);
      const { state } = node.now;
      // A move in a world of which much has been seen costs more to compare.
      movesLeft -= 1 + (state.marks === from.now.state.marks ? 0 : state.marks.size / 200);
      if (state === from.now.state || state.outcome === 'dead') continue;
      if (isShy && node.now.timesCaught + captorsFacing(node.now).length > from.now.timesCaught) continue;
      if (state.outcome === 'won') return movesTo(node);
      const outline = isRough ? roughOutlineOf(node.now) : outlineOf(node.now);
      const times = visits.get(outline) ?? 0;
      visits.set(outline, times + 1);
      if (times < mostVisits) addTo(byProgress, progressOf(node.now), node);
    }
  }
  return null;
}
