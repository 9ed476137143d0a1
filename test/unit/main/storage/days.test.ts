import { DayFiles, readFilingDays } from '../../../../main/storage/days';
import { realDisk } from '../../../../main/storage/disk';
import { Store } from '../../../../main/storage/store';
import { historyOf, NO_DAYS } from '../../../../renderer/core/day-log';
import { range } from '../../../../renderer/core/lists';
import { streakOn } from '../../../../renderer/core/streaks';
import { DAILY_BOARDS } from '../../../../renderer/games/dragon-boom/contract';
import { longestStreakOf } from '../../../../renderer/games/dragon-boom/modes/daily-board/rules/daily';
import { scratchFolder } from '../../support/folders';
import { contentsOf, plant, sampleData } from '../../support/stored';

const NEW_YEAR = 20_819;
const CLEARED = { best: { stars: 2 }, onTry: 1, tries: 1 };
const daysFrom = (first, length) => range(length).map((ahead) => first + ahead);

function version2(cleared, daily = { lastDay: cleared.at(-1), streak: cleared.length, bestStreak: cleared.length }) {
  const data = sampleData('dragon-boom.json', 2);
  const days = { ...data.days, results: Object.fromEntries(cleared.map((day) => [day, CLEARED])) };
  return plant(scratchFolder(), { 'dragon-boom.json': { version: 2, data: { ...data, daily, days } } });
}

async function launch(folder, disk) {
  const store = new Store(folder, () => {}, disk);
  const { value: progress } = await readFilingDays(store, '', 'dragonBoom');
  const { months, problems } = await new DayFiles(store, '', 'daily-board').read();
  return { progress, months, problems, history: historyOf(Object.values(months), DAILY_BOARDS) };
}

test('the days of version 2 move into a file for each month, and out of the game’s own', async () => {
  const folder = version2(daysFrom(NEW_YEAR, 1000));
  const { progress, months, history } = await launch(folder);
  expect([progress.unfiledDays, history.won.length, streakOn(NEW_YEAR + 1000, history.wonOnTime)]).toEqual([
    null,
    1000,
    1000,
  ]);
  expect(months['2026-12'].attempts).toEqual(sampleData('dragon-boom.json', 2).days.attempts);
  const files = contentsOf(folder);
  expect(Object.keys(JSON.parse(files['days/daily-board/2027-02.json']).data.results)).toHaveLength(28);
  expect(JSON.parse(files['dragon-boom.json']).data.unfiledDays).toBeNull();
  expect((await launch(folder)).months).toEqual(months);
});

test('whichever write fails or is cut off, every day is there, then and at the next launch', async () => {
  const cleared = daysFrom(NEW_YEAR, 70);
  const { months } = await launch(version2(cleared));
  for (const allowed of range(10)) {
    const folder = version2(cleared);
    let writes = 0;
    const replace = (...args) => (writes++ < allowed ? realDisk.replace(...args) : Promise.reject({ code: 'ENOSPC' }));
    expect((await launch(folder, { ...realDisk, replace })).months).toEqual(months);
    expect((await launch(folder)).months).toEqual(months);
  }
});

test('another player’s days can be looked at before they have moved', async () => {
  const folder = version2(daysFrom(NEW_YEAR, 3));
  const before = contentsOf(folder);
  const logs = await new DayFiles(new Store(folder), '', 'daily-board').peek();
  expect([historyOf(logs, DAILY_BOARDS).won, contentsOf(folder)]).toEqual([daysFrom(NEW_YEAR, 3), before]);
});

test('a bad day in a month’s file costs that day', async () => {
  const results = { [NEW_YEAR]: CLEARED, [NEW_YEAR + 1]: { ...CLEARED, tries: 0 } };
  const folder = plant(scratchFolder(), {
    'days/daily-board/2027-01.json': { version: 1, data: { attempts: {}, results, onTime: {} } },
  });
  const { history, problems } = await launch(folder);
  expect([history.won, problems]).toEqual([[NEW_YEAR], [expect.stringContaining('Set aside: 1 daily result.')]]);
});

test('a streak that a wrong date ended in version 2 comes back', async () => {
  const wrongDay = NEW_YEAR + 500;
  const folder = version2([...daysFrom(NEW_YEAR, 112), wrongDay], { lastDay: wrongDay, streak: 1, bestStreak: 112 });
  expect(streakOn(NEW_YEAR + 112, (await launch(folder)).history.wonOnTime)).toBe(112);
});

test('a day that was made up in version 2 joins no streaks, and the longest is remembered', async () => {
  const folder = version2(daysFrom(NEW_YEAR, 16), { lastDay: NEW_YEAR + 15, streak: 5, bestStreak: 10 });
  const { progress, history } = await launch(folder);
  expect([streakOn(NEW_YEAR + 15, history.wonOnTime), longestStreakOf(progress, history)]).toEqual([5, 10]);
});

test('a month that was missed, because its folder could not be listed, is not replaced by a fresh one', async () => {
  const folder = version2(daysFrom(NEW_YEAR, 3));
  const { months } = await launch(folder);
  const store = new Store(folder, () => {}, { ...realDisk, list: () => Promise.reject({ code: 'EBUSY' }) });
  const days = new DayFiles(store, '', 'daily-board');
  expect((await days.read()).months).toEqual({});
  expect((await days.write('2027-01', NO_DAYS)).problem).toMatch(/could not be read earlier/);
  expect((await launch(folder)).months).toEqual(months);

  const newMonth = [await days.write('2027-02', NO_DAYS), await days.write('2027-02', NO_DAYS)];
  expect(newMonth).toEqual([{ problem: null }, { problem: null }]);
});
