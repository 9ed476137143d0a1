import type { Ending, World } from '../../world/model';
import { get } from '../../world/queries';
import { countOf } from '../../world/stock';
import { holds } from '../conditions';
import type { Situation } from '../state';

/** What undo and load cannot take back. */
export interface Tally {
  /** How many hints have been seen, for each puzzle or piece of advice. */
  hints: [puzzle: string, seen: number][];
  undos: number;
}

export const CLEAN_TALLY: Tally = { hints: [], undos: 0 };

export function mergedTally(a: Tally, b: Tally): Tally {
  const hints = new Map(a.hints);
  for (const [puzzle, seen] of b.hints) hints.set(puzzle, Math.max(seen, hints.get(puzzle) ?? 0));
  return { hints: [...hints], undos: Math.max(a.undos, b.undos) };
}

export interface Verdict {
  rank: string;
  text: string;
  score: number;
  parts: { name: string; count: number | null; points: number }[];
}

export const FOR_FINISHING = 1000;
const COSTS = { alarm: 40, fight: 100, hint: 30, undo: 10 };

const PLAIN_ENDINGS: Pick<Ending, 'leastScore' | 'rank' | 'text'>[] = [
  {
    leastScore: 900,
    rank: 'Master Thief',
    text: 'The job is done, and the house barely knew that you were in it.',
  },
  { leastScore: 500, rank: 'Professional', text: 'The job is done, with only a few things broken.' },
  {
    leastScore: -Infinity,
    rank: 'Smash and Grab',
    text: 'The job is done. They will be tidying up for weeks.',
  },
];

export function ranksOf({ endings }: World): string[] {
  return [...new Set((endings.length > 0 ? endings : PLAIN_ENDINGS).map(({ rank }) => rank))];
}

export function verdictOn(now: Situation, tally: Tally): Verdict {
  const { world, state } = now;
  const cost = (name: string, count: number, each: number): Verdict['parts'][number] => ({
    name,
    count,
    points: 0 - count * each,
  });
  const parts = [
    { name: 'The job', count: null, points: FOR_FINISHING },
    {
      name: 'Loot',
      count: null,
      points: now.carried.reduce((sum, { item, count }) => sum + get(world.items, item).loot * count, 0),
    },
    cost('Alarm raised', state.highestAlarm, COSTS.alarm),
    cost('Fights', state.fights, COSTS.fight),
    cost(
      'Hints',
      tally.hints.reduce((sum, [, seen]) => sum + seen, 0),
      COSTS.hint,
    ),
    cost('Undos', tally.undos, COSTS.undo),
  ];
  const score = parts.reduce((sum, { points }) => sum + points, 0);
  const allowed = world.endings.filter(
    (ending) => (ending.needs === null || countOf(now.carried, ending.needs) > 0) && holds(now, ending.if),
  );
  const endings: typeof PLAIN_ENDINGS = allowed.length > 0 ? allowed : PLAIN_ENDINGS;
  const { rank, text } =
    endings.find(({ leastScore }) => score >= leastScore) ??
    endings.reduce((a, b) => (b.leastScore < a.leastScore ? b : a));
  return { rank, text, score, parts };
}
