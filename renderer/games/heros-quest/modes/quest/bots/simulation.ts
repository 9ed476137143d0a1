import { playOut } from '../../../../../core/play-out';
import { Random } from '../../../../../core/random';
import { questMode } from '../mode';
import { isHeroClass } from '../rules/adventurer';
import { type JourneyMove, ROADS_MOVE } from '../rules/moves';
import type { Journey } from '../schema';
import { moveBy } from './bot';
import type { Player } from './player';

/** Plays a journey to its end as the window would, with a stand-in for the people, and returns its every moment. */
export function momentsOf(from: Journey, standIn: Player): Journey[] {
  const random = Random.fromSeed(from.seed);
  const moments: Journey[] = [];
  const end = playOut(questMode, questMode.start(from), {
    choose: ({ journey }, seat): JourneyMove =>
      isHeroClass(seat) ? moveBy(standIn, journey, seat, random) : ROADS_MOVE,
    onMove: (_move, { journey }) => moments.push(journey),
  });
  return [...moments, end.journey];
}
