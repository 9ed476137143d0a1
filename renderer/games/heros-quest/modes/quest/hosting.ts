import { HostedMode } from '../../../../platform/hosted-mode';
import { delayed, SOUNDS, type Sound } from '../../../../platform/sound';
import { fieldOf } from '../../../../platform/stored';
import { storedQuest } from '../../documents';
import type { Happening } from './happenings';
import { questMode } from './mode';
import { afterJourney, summaryOf } from './rules/records';
import { trophiesForJourney } from './rules/trophies';
import { questStanding } from './text/ending';

const journeys = storedQuest.field('journeys');

function soundOf(happenings: Happening[]): Sound {
  const has = (...types: Happening['type'][]): boolean => happenings.some(({ type }) => types.includes(type));
  if (!has('rolled', 'struck')) return has('moved', 'idled') ? SOUNDS.swish : SOUNDS.chime;
  const hurts = happenings.some((happening) => happening.type === 'struck' && happening.damage > 0);
  return [
    ...(has('rolled') ? SOUNDS.dice : []),
    ...delayed(hurts ? SOUNDS.hit : SOUNDS.swish, 0.35),
    ...(has('cleared', 'won') ? delayed(SOUNDS.win, 0.8) : []),
  ];
}

export const quests = new HostedMode({
  mode: questMode,
  slot: fieldOf(journeys, 'current'),
  noun: 'Quest',
  standingOf: ({ journey }) => questStanding(journey),
  record: ({ journey }) => journeys.set(afterJourney(journeys.value, summaryOf(journey))),
  recordsGivingUp: true,
  trophiesFor: (_happenings, { journey }) => trophiesForJourney(journey),
  soundOf: (happenings, { journey }) => [
    ...soundOf(happenings),
    ...(journey.stage.kind === 'lost' ? delayed(SOUNDS.lose, 0.8) : []),
  ],
});
