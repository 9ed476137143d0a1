import { afterTry, NO_DAYS } from '../../../../../renderer/core/day-log';
import { range } from '../../../../../renderer/core/lists';
import { TurnSession } from '../../../../../renderer/core/turn-session';
import { DAILY_ENCOUNTERS } from '../../../../../renderer/games/heros-quest/contract';
import { chooseJourneyMove, viewAs } from '../../../../../renderer/games/heros-quest/modes/quest/bots/bot';
import { oneFightMode } from '../../../../../renderer/games/heros-quest/modes/quest/mode';
import { dailyEncounter, dailyResultOf } from '../../../../../renderer/games/heros-quest/modes/quest/rules/daily';
import { MONSTERS_MOVE } from '../../../../../renderer/games/heros-quest/modes/quest/rules/moves';

const MONDAY = 20_822;
const sensibly = (journey, hero) => chooseJourneyMove(viewAs('normal', hero, journey));

test('each day has an encounter of its own, which is always the same and can be stored', () => {
  const attempts = Object.fromEntries(range(28).map((ahead) => [MONDAY + ahead, dailyEncounter(MONDAY + ahead)]));
  const stored = DAILY_ENCOUNTERS.format.encode({ ...NO_DAYS, attempts });
  expect(DAILY_ENCOUNTERS.format.decode(stored).value.attempts[MONDAY + 9]).toEqual(dailyEncounter(MONDAY + 9));
  expect(new Set(Object.values(attempts).map(({ party }) => JSON.stringify(party))).size).toBe(28);
});

test('it ends with its one fight', () => {
  const session = new TurnSession(oneFightMode, dailyEncounter(MONDAY + 7));
  const events = [];
  while (session.snapshot) {
    const { turn, journey } = session.state;
    events.push(...session.send(turn === 'monster' ? MONSTERS_MOVE : sensibly(journey, turn)));
  }
  expect(events.slice(-2)).toMatchObject([{ events: [{ isVictory: true }] }, { type: 'ended' }]);
  expect([dailyResultOf(session.state.journey).isWon, session.send(MONSTERS_MOVE)]).toEqual([true, []]);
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
