import type { Day } from '../../core/days';
import { Host, type Mode } from '../../platform/host';
import { delayed, SOUNDS, type Sound } from '../../platform/sound';
import { fieldOf } from '../../platform/stored';
import { dailyEncounters } from './days';
import { storedQuest } from './documents';
import { dailyEncounter, dailyResultOf } from './journey/daily';
import type { Happening } from './journey/field';
import { newJourney } from './journey/journey';
import { afterJourney, summaryOf } from './journey/records';
import type { Start } from './journey/stored';
import { withResult } from './rules/match';
import type { QuestEvent } from './rules/moves';
import { JourneySession } from './session/journey';
import { MatchSession } from './session/match';
import { trophiesForJourney, trophiesForMatch } from './session/trophies';

function soundOf(event: QuestEvent): Sound {
  if (event.type === 'attacked')
    return [...SOUNDS.dice, ...delayed(event.damage > 0 ? SOUNDS.hit : SOUNDS.swish, 0.35)];
  if (event.type === 'fell' || event.type === 'chilled')
    return delayed(event.type === 'fell' ? SOUNDS.hit : SOUNDS.swish, 0.6);
  return event.type === 'won' ? delayed(SOUNDS.win, 0.8) : SOUNDS.chime;
}

export const matchMode: Mode<MatchSession> = {
  slot: storedQuest.field('match'),
  restore: (match) => new MatchSession(match),
  async record(event, { match }) {
    if (event.type !== 'won') return;
    await storedQuest.change({
      lastFinished: match,
      results: withResult(storedQuest.value.results, match.setup, event.hero),
    });
  },
  trophiesFor: trophiesForMatch,
  soundOf,
};

const journeys = storedQuest.field('journeys');

function soundOfBlows(happenings: Happening[]): Sound {
  const hits = happenings.filter((happening) => happening.type === 'hit');
  if (hits.length === 0) return happenings.some(({ type }) => type === 'did') ? SOUNDS.chime : SOUNDS.swish;
  const landing = delayed(hits.some(({ damage }) => damage > 0) ? SOUNDS.hit : SOUNDS.swish, 0.35);
  return hits.some(({ blow }) => blow) ? [...SOUNDS.dice, ...landing] : landing;
}

export const journeyMode: Mode<JourneySession> = {
  slot: fieldOf(journeys, 'current'),
  restore: (journey) => new JourneySession(journey),
  async record(event) {
    if (event.type === 'ended') await journeys.set(afterJourney(journeys.value, event.summary));
  },
  trophiesFor: (_event, state) => trophiesForJourney(state),
  soundOf(event) {
    if (event.type === 'happened')
      return [...soundOfBlows(event.happenings), ...(event.isVictory ? delayed(SOUNDS.win, 0.8) : [])];
    if (event.type === 'duelled') return event.events.flatMap(soundOf);
    if (event.type === 'chose') return SOUNDS.chime;
    return event.isDefeat ? delayed(SOUNDS.lose, 0.8) : [];
  },
};

/** A journey that it replaces goes into the records where it stood. */
export function beginJourney(start: Start): Host<JourneySession> {
  const { current } = journeys.value;
  if (current) void journeys.set({ ...afterJourney(journeys.value, summaryOf(current)), current: null });
  return Host.begin(journeyMode, newJourney(start));
}

/** Takes up that day's fight, or begins it. It leaves the player's own journey alone. */
export function openDailyEncounter(day: Day): Host<JourneySession> {
  const mode: Mode<JourneySession> = {
    ...journeyMode,
    slot: dailyEncounters.attemptOn(day),
    restore: (journey) => new JourneySession(journey, 'one-fight'),
    async record(event, { journey }) {
      if (event.type === 'ended') await dailyEncounters.record(day, dailyResultOf(journey));
    },
  };
  dailyEncounters.noteOpening(day);
  return Host.open(mode, dailyEncounter(day));
}
