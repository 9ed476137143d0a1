import { withRun } from '../../../../../core/past-runs';
import { byClass } from '../../../common/rules/hero-fight';
import { peopleIn } from '../../../common/rules/seats';
import type { Journey, Journeys, Summary } from '../schema';

/** Of a journey that has ended, or is given up where it stands. */
export function summaryOf({ seats, difficulty, seed, leg, party, stage }: Journey): Summary {
  const heroes = byClass((hero) => ({
    name: party[hero].hero.name,
    skills: party[hero].skills,
    renown: party[hero].renown,
  }));
  return { seats, difficulty, seed, legsWon: leg, victor: stage.kind === 'finale' ? stage.winner : null, heroes };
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
