import { peopleIn } from '../../../common/rules/seats';
import type { Seen } from '../schema';
import { chooserOf } from './choices';
import { fightOf } from './fight';

/** At most five moves, a victory and two choices come between two turns of a person, and at the normal speed they must fit into three seconds. */
const PAUSE_MS = { slow: 1200, normal: 420, fast: 150 };

/** Once every person has fallen, each pause is this share of the one before, so that even a long fight ends in three seconds. */
const QUICKENING = 0.89;

function movesSinceAPersonFell({ log, seats }: Seen): number {
  const people: string[] = peopleIn(seats);
  return (
    log.length - 1 - log.findLastIndex((move) => move.some((each) => each.type === 'fell' && people.includes(each.who)))
  );
}

/** How long the stage is left as it is, before a companion or a monster moves. */
export function pauseBefore(journey: Seen, speed: keyof typeof PAUSE_MS): number {
  const [pause, people] = [PAUSE_MS[speed], peopleIn(journey.seats)];
  if (people.length === 0) return 2 * pause;
  if (chooserOf(journey)) return pause / 8;
  if (fightOf(journey)?.isOver) return 1.5 * pause;
  if (people.some((hero) => journey.party[hero].hero.health.value > 0)) return pause;
  return (pause / 2) * QUICKENING ** movesSinceAPersonFell(journey);
}
