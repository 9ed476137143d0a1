import { afterTry, NO_DAYS } from '../../../../../renderer/core/day-log';
import { TurnSession } from '../../../../../renderer/core/turn-session';
import { ARENA, DAILY_CLIMBS } from '../../../../../renderer/games/magical-arena/contract';
import { advise } from '../../../../../renderer/games/magical-arena/modes/ascent/bots/planner';
import { RANKS } from '../../../../../renderer/games/magical-arena/modes/ascent/content/tower';
import { reviewedAscent } from '../../../../../renderer/games/magical-arena/modes/ascent/mode';
import { dailyStart } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/daily';
import { afterRun } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/progress';
import { newRun } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/run';
import { trophiesForClimb } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/trophies';
import { trophiesProvedBy } from '../../../../../renderer/games/magical-arena/trophies';
import { eventsIn } from '../../../support/sessions';

const idsOf = (trophies) => trophies.map(({ id }) => id);
const FRESH = ARENA.initial;
const wonAs = (fighter, rank = 0) => ({ seed: 1, fighter, rank, fightsWon: 10, rounds: 70, relics: [], lostTo: null });
const withRuns = (...runs) => ({ ...FRESH, ascent: runs.reduce(afterRun, FRESH.ascent) });

test.each([
  [7, []],
  [10, ['hammer', 'helm', 'horseshoe']],
  [8, ['helm', 'horseshoe', 'sceptre']],
])('the planner’s climb on seed %i earns %j', (seed, ids) => {
  const session = new TurnSession(reviewedAscent, {
    run: newRun({ seed, fighter: 'challenger', rank: 0 }),
    slip: null,
  });
  const earned = [];
  while (session.snapshot)
    earned.push(
      ...eventsIn(session.send(advise(session.state.run))).flatMap((event) => trophiesForClimb(event, session.state)),
    );
  expect([...new Set(idsOf(earned))].sort()).toEqual(ids);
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
