import { withRun } from '../../../../../core/past-runs';
import { byClass } from '../../../common/rules/hero-fight';
import { peopleIn } from '../../../common/rules/seats';
import type { HappeningOf } from '../happenings';
import type { Journey, Journeys, Seen, Summary } from '../schema';
import { kindOf } from './monster';
import { victorOf } from './moves';

/** The blow that ended a party, if it has fallen. */
export function lastBlowOf({ stage, log }: Seen): HappeningOf<'struck'> | undefined {
  return stage.kind === 'lost' ? log.at(-1)?.findLast((happening) => happening.type === 'struck') : undefined;
}

/** Of a journey that has ended, or is given up where it stands. */
export function summaryOf(journey: Journey): Summary {
  const { seats, difficulty, seed, leg, party } = journey;
  const heroes = byClass((hero) => ({
    name: party[hero].hero.name,
    skills: party[hero].skills,
    renown: party[hero].renown,
  }));
  const blow = lastBlowOf(journey);
  return {
    seats,
    difficulty,
    seed,
    legsWon: leg,
    victor: victorOf(journey),
    slayer: blow ? kindOf(blow.who) : null,
    heroes,
  };
}

/** A journey that was only watched is not kept. */
export function afterJourney(journeys: Journeys, summary: Summary): Journeys {
  const people = peopleIn(summary.seats);
  if (people.length === 0) return journeys;
  return {
    ...journeys,
    summaries: withRun(journeys.summaries, summary),
    played: journeys.played + 1,
    won: journeys.won + Number(people.some((hero) => hero === summary.victor)),
  };
}
