import { HostedMode } from '../../../../platform/hosted-mode';
import { delayed, SOUNDS, type Sound } from '../../../../platform/sound';
import { fieldOf } from '../../../../platform/stored';
import { soundOf } from '../../common/sounds';
import { storedQuest } from '../../documents';
import { questMode } from './mode';
import type { Happening } from './rules/field';
import { afterJourney, summaryOf } from './rules/records';
import { trophiesForJourney } from './rules/trophies';
import { questStanding } from './text/story';

const journeys = storedQuest.field('journeys');

function soundOfBlows(happenings: Happening[]): Sound {
  const hits = happenings.filter((happening) => happening.type === 'hit');
  if (hits.length === 0) return happenings.some(({ type }) => type === 'did') ? SOUNDS.chime : SOUNDS.swish;
  const landing = delayed(hits.some(({ damage }) => damage > 0) ? SOUNDS.hit : SOUNDS.swish, 0.35);
  return hits.some(({ blow }) => blow) ? [...SOUNDS.dice, ...landing] : landing;
}

export const quests = new HostedMode({
  mode: questMode,
  slot: fieldOf(journeys, 'current'),
  noun: 'Quest',
  standingOf: ({ journey }) => questStanding(journey),
  record: ({ journey }) => journeys.set(afterJourney(journeys.value, summaryOf(journey))),
  recordsGivingUp: true,
  trophiesFor: (_event, state) => trophiesForJourney(state),
  soundOf(event) {
    if (event.type === 'happened')
      return [...soundOfBlows(event.happenings), ...(event.isVictory ? delayed(SOUNDS.win, 0.8) : [])];
    if (event.type === 'fought') return event.events.flatMap(soundOf);
    return event.type === 'chose' ? SOUNDS.chime : delayed(SOUNDS.lose, 0.8);
  },
});
