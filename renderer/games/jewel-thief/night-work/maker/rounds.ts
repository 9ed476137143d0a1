import { at, range } from '../../../../core/lists';
import type { Random } from '../../../../core/random';
import { type Building, type Cell, exitsFrom, pathsFrom } from './building';

/** Rounds of these lengths all repeat together every 24 turns, so a pattern can be learnt. */
const LENGTHS = [4, 6, 8, 12];

/** A stroll of a few rooms on one floor that never crosses itself. */
function strollFrom(house: Building, first: Cell, random: Random): Cell[] {
  const stroll = [first];
  for (const _ of range(random.between(2, 5))) {
    const onward = exitsFrom(house, at(stroll, stroll.length - 1)).filter(
      ({ to }) => to.floor === first.floor && !stroll.includes(to),
    );
    if (onward.length > 0) stroll.push(random.pick(onward).to);
  }
  return stroll;
}

/** A room for each turn, passing through `through`: a stroll and the shortest way home, with a rest or two. */
export function roundThrough(house: Building, through: Cell, random: Random): Cell[] | null {
  const stroll = strollFrom(house, through, random);
  const home = pathsFrom(house, at(stroll, stroll.length - 1)).get(through);
  const walk = [...stroll, ...(home ?? []).slice(0, -1)];
  const length = LENGTHS.find((each) => each >= walk.length + random.between(0, 1));
  if (!home || !length || stroll.length < 3) return null;

  const rest = random.between(0, walk.length - 1);
  const round = walk.toSpliced(rest, 0, ...range(length - walk.length).map(() => at(walk, rest)));
  const first = random.between(0, length - 1);
  return [...round.slice(first), ...round.slice(0, first)];
}
