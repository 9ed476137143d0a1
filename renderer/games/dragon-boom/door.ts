import { continuing, type Entrance, type Entrances, entrancesTo } from '../../core/entrances';
import { counted } from '../../core/words';
import type { PuzzleSnapshot } from './common/schema';
import type { Shelf } from './modes/designer/schema';
import { ROAD_LENGTH } from './modes/lantern-road/length';
import type { RoadProgress } from './modes/lantern-road/schema';
import type { BoomProgress } from './schema';

const isBegun = (attempt: PuzzleSnapshot | null): boolean => Boolean(attempt?.shots.length);

/** The numbers of the boards that are half played, on the road and on its side paths. */
export function begunOn({ attempts }: RoadProgress): { boards: number[]; riddles: number[] } {
  const begun = Object.entries(attempts).flatMap(([number, attempt]) => (isBegun(attempt) ? Number(number) : []));
  return { boards: begun.filter((each) => each <= ROAD_LENGTH), riddles: begun.filter((each) => each > ROAD_LENGTH) };
}

export const lanternsLit = ({ stars }: RoadProgress): number =>
  Object.keys(stars).filter((number) => Number(number) <= ROAD_LENGTH).length;

/** Only a paused round takes the door itself. `wait` is how long a lockout has to run. */
export function entrancesOf({ round, road, practice }: BoomProgress, wait: string | null): Entrances {
  const { boards, riddles } = begunOn(road);
  const lit = lanternsLit(road);
  const invitation = lit > 0 ? `${counted(lit, 'lantern')} lit on the road` : `${ROAD_LENGTH} puzzles by lantern light`;
  const others = [
    boards.length > 0 && continuing('board', boards.length > 1 ? `${boards.length} boards` : `board ${boards[0]}`),
    riddles.length > 0 && continuing('riddle', riddles.length > 1 ? `${riddles.length} riddles` : 'a riddle'),
    isBegun(practice) && continuing('practice', 'a practice board'),
    wait !== null && { id: 'timed', text: `Lives return in ${wait}` },
  ];
  const [own] = entrancesTo([round && continuing('round', 'a paused round')], invitation);
  return [own, ...others.filter((each) => each !== false)];
}

export function entrancesToShelf({ boards }: Shelf): Entrance[] {
  const begun = boards.filter(({ attempt }) => isBegun(attempt)).length;
  return begun > 0 ? [continuing('designer', begun > 1 ? `${begun} designs` : 'a design')] : [];
}
