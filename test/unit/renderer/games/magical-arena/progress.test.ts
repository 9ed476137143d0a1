import { afterBout } from '../../../../../renderer/games/magical-arena/rules/progress';

const fighting = (champion) => ({
  unfinished: { bout: { champion }, turnsShown: 4 },
  championsBeaten: 3,
  duelsFought: 7,
});

test.each([
  ['beating the next champion', 3, 'a', 4],
  ['beating an earlier one again', 0, 'a', 3],
  ['losing to a champion', 3, 'b', 3],
  ['drawing with one', 3, 'draw', 3],
  ['winning a plain duel', null, 'a', 3],
])('after %s, the bout is closed and counted', (_, champion, result, championsBeaten) => {
  expect(afterBout(fighting(champion), result)).toEqual({ unfinished: null, championsBeaten, duelsFought: 8 });
});

test('a result is counted once', () => {
  const once = afterBout(fighting(3), 'a');
  expect(afterBout(once, 'a')).toEqual(once);
});
