import { afterTry, NO_DAYS } from '../../../../../renderer/core/day-log';
import { GREAT_BLOW } from '../../../../../renderer/games/magical-arena/common/content/trophies';
import { ARENA, DAILY_CLIMBS } from '../../../../../renderer/games/magical-arena/contract';
import { RANKS } from '../../../../../renderer/games/magical-arena/modes/ascent/content/tower';
import { dailyStart } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/daily';
import { afterRun } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/progress';
import { newRun } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/run';
import { trophiesForClimb } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/trophies';
import { trophiesProvedBy } from '../../../../../renderer/games/magical-arena/trophies';
import { START } from './support';

const idsOf = (trophies) => trophies.map(({ id }) => id);
const FRESH = ARENA.initial;
const wonAs = (fighter, rank = 0) => ({ seed: 1, fighter, rank, fightsWon: 10, rounds: 70, relics: [], lostTo: null });
const withRuns = (...runs) => ({ ...FRESH, ascent: runs.reduce(afterRun, FRESH.ascent) });

const RUN = newRun(START);
const spoils = (sixthsOver) => ({
  kind: 'spoils',
  fight: { luck: { a: { dice: 12, sixthsOver }, b: { dice: 12, sixthsOver: 0 } } },
});

test.each([
  ['a blow just short of great', { type: 'exchanged', exchange: { dealt: GREAT_BLOW - 1 } }, {}, []],
  ['a great blow', { type: 'exchanged', exchange: { dealt: GREAT_BLOW } }, {}, ['hammer']],
  ['an unhurt win low down', { type: 'championFell', healthLost: 0 }, { floor: 3, stage: spoils(0) }, []],
  ['an unhurt win high up', { type: 'championFell', healthLost: 0 }, { floor: 4, stage: spoils(0) }, ['helm']],
  ['a win with cruel dice', { type: 'championFell', healthLost: 1 }, { floor: 4, stage: spoils(-60) }, ['horseshoe']],
  ['two rare relics', { type: 'chose' }, { relics: ['scorpion', 'glass-die', 'adder'] }, []],
  ['three rare relics', { type: 'chose' }, { relics: ['scorpion', 'glass-die', 'third-die'] }, ['sceptre']],
])('%s earns what it should', (_, event, run, ids) => {
  expect(idsOf(trophiesForClimb(event, { run: { ...RUN, ...run } }))).toEqual(ids);
});

test.each([
  ['nothing', FRESH, []],
  ['one win', withRuns(wonAs('challenger')), ['rook']],
  ['each fighter', withRuns(...[0, 1, 2].map((day) => wonAs(dailyStart(day).fighter))), ['rook', 'banner']],
  [
    'each fighter, years apart',
    withRuns(...[0, 1, 2].flatMap((day) => Array(60).fill(wonAs(dailyStart(day).fighter)))),
    ['rook', 'banner'],
  ],
  ['the highest rank', withRuns(wonAs('challenger', RANKS.length - 1)), ['rook', 'crown']],
  ['early champions', { ...FRESH, championsBeaten: 4, stars: { 2: 3, 3: 2 } }, []],
  ['the whole Gauntlet', { ...FRESH, championsBeaten: 10, stars: { 3: 3 } }, ['scales', 'gauntlet']],
])('records of %s prove their trophies', (_, progress, ids) => {
  expect(idsOf(trophiesProvedBy(progress, []))).toEqual(ids);
});

test('daily wins count too', () => {
  expect([[5], [5, 6, 7]].map((days) => idsOf(trophiesProvedBy(FRESH, days)))).toEqual([['rook'], ['rook', 'banner']]);
});

test('a day keeps its highest climb, and of two as high the shorter', () => {
  const tries = [
    [4, 30],
    [6, 50],
    [6, 45],
    [5, 20],
  ];
  const days = tries.reduce(
    (log, [fightsWon, rounds]) => afterTry(log, { day: 5, today: 5, result: { fightsWon, rounds } }, DAILY_CLIMBS),
    NO_DAYS,
  );
  expect(days.results).toEqual({ 5: { best: { fightsWon: 6, rounds: 45 }, onTry: 3, tries: 4 } });
});
