import { Observable } from '../../../../renderer/platform/observable';

/** Two games, each with a daily challenge that has been won on these days. */
async function arcadeWith(...daysWon) {
  const awarded = [];
  const games = daysWon.map((won) => {
    const [records, history] = [new Observable([]), new Observable({ won })];
    const ledger = { records: [records], provedTrophies: () => records.value, daily: { history } };
    return { records, history, loadLedger: jest.fn(async () => ({ default: ledger })) };
  });
  jest.resetModules();
  jest.doMock('../../../../renderer/shell/games', () => ({ GAMES: games }));
  jest.doMock('../../../../renderer/platform/hoard', () => ({
    award: (trophies) => awarded.push(...trophies.map(({ id }) => id)),
  }));
  return { games, awarded, ...(await import('../../../../renderer/shell/awards')) };
}

test('a game’s records are checked as it opens and as they change, and no other game is loaded', async () => {
  const { games, awarded, watchTheRecordsOf } = await arcadeWith([], []);
  games[0].records.value = [{ id: 'old' }];
  await Promise.all([watchTheRecordsOf([games[0]]), watchTheRecordsOf([games[0]])]);
  games[0].records.value = [{ id: 'new' }];
  expect(awarded).toEqual(['old', 'new']);
  expect(games.map(({ loadLedger }) => loadLedger.mock.calls.length)).toEqual([1, 0]);
});

test.each([
  [7, ['sun-disc']],
  [8, []],
])('a win on day %i, within one game, is set beside the other’s on day 7', async (day, earned) => {
  const { games, awarded, watchTheRecordsOf } = await arcadeWith([3], [7]);
  await watchTheRecordsOf([games[0]]);
  games[0].history.value = { won: [3, day] };
  await new Promise(setImmediate);
  expect(awarded).toEqual(earned);
});
