import { afterTry, NO_DAYS } from '../../../../../../renderer/core/day-log';
import { range } from '../../../../../../renderer/core/lists';
import { TurnSession } from '../../../../../../renderer/core/turn-session';
import { DAILY_ENCOUNTERS } from '../../../../../../renderer/games/heros-quest/contract';
import { adviceOn } from '../../../../../../renderer/games/heros-quest/modes/quest/bots/bot';
import { oneFightMode } from '../../../../../../renderer/games/heros-quest/modes/quest/mode';
import { dailyEncounter, dailyResultOf } from '../../../../../../renderer/games/heros-quest/modes/quest/rules/daily';

const MONDAY = 20_822;

test('each day has an encounter of its own, which is always the same and can be stored', () => {
  const attempts = Object.fromEntries(range(28).map((ahead) => [MONDAY + ahead, dailyEncounter(MONDAY + ahead)]));
  const stored = DAILY_ENCOUNTERS.format.encode({ ...NO_DAYS, attempts });
  expect(DAILY_ENCOUNTERS.format.decode(stored).value.attempts[MONDAY + 9]).toEqual(dailyEncounter(MONDAY + 9));
  expect(new Set(Object.values(attempts).map(({ party }) => JSON.stringify(party))).size).toBe(28);
});

test('no two days running have a foe in common', () => {
  const packs = range(90).map((ahead) =>
    dailyEncounter(MONDAY - 7 + ahead).stage.fight.monsters.map(({ kind }) => kind),
  );
  expect(packs.filter((pack, day) => pack.some((kind) => packs[day - 1]?.includes(kind)))).toEqual([]);
});

test('it ends with its one fight', () => {
  const session = new TurnSession(oneFightMode, dailyEncounter(MONDAY + 7));
  const events = [];
  while (session.snapshot) events.push(...session.send(adviceOn(session.state.journey, 'normal')));
  expect(events.slice(-2)).toMatchObject([
    { events: [expect.arrayContaining([{ type: 'cleared' }])] },
    { type: 'ended' },
  ]);
  expect([dailyResultOf(session.state.journey).isWon, session.send({ type: 'go-on' })]).toEqual([true, []]);
});

test('any win beats any defeat, and then glory counts before speed', () => {
  const tries = [
    [false, 30, 3],
    [true, 5, 9],
    [true, 8, 7],
    [true, 8, 6],
    [true, 7, 2],
    [false, 40, 2],
  ];
  const days = tries.reduce(
    (log, [isWon, glory, rounds]) =>
      afterTry(log, { day: MONDAY, today: MONDAY, result: { isWon, glory, rounds } }, DAILY_ENCOUNTERS),
    NO_DAYS,
  );
  expect(days.results[MONDAY]).toEqual({ best: { isWon: true, glory: 8, rounds: 6 }, onTry: 4, tries: 6 });
});
