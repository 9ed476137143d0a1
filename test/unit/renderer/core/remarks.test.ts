import { range } from '../../../../renderer/core/lists';
import { newsOf, nextRemark, SAID, sayingIf } from '../../../../renderer/core/remarks';
import { PROGRESS as BOOM } from '../../../../renderer/games/dragon-boom/contract';
import * as boom from '../../../../renderer/games/dragon-boom/remarks';
import { QUEST } from '../../../../renderer/games/heros-quest/contract';
import * as quest from '../../../../renderer/games/heros-quest/remarks';
import { NIGHT_WORK, PROGRESS as THIEF } from '../../../../renderer/games/jewel-thief/contract';
import * as thief from '../../../../renderer/games/jewel-thief/remarks';
import { ARENA } from '../../../../renderer/games/magical-arena/contract';
import * as arena from '../../../../renderer/games/magical-arena/remarks';
import { greeting, ofTheHoard, SMALL_TALK } from '../../../../renderer/shell/dragon/text';
import { releasedSample } from '../../../../scripts/drive/samples';

const SAYINGS = [...sayingIf(true, 'a', ['a1', 'a2']), ...sayingIf(true, 'b', ['b1'])];

/** Each visit starts from the file that the last one left. */
function linesOver(visits) {
  let file = SAID.format.encode(SAID.initial);
  return visits.map((remarks) => {
    const { line, said } = nextRemark(remarks, SAID.format.decode(file).value);
    file = SAID.format.encode(said);
    return line;
  });
}

test('sayings take turns, and so do their wordings', () => {
  expect(linesOver(Array(5).fill(SAYINGS))).toEqual(['a1', 'b1', 'a2', 'b1', 'a1']);
});

test('news comes first and is told once, and more of the same waits a visit', () => {
  const after = (wins) => [...SAYINGS, ...newsOf('wins', wins, [`${wins} won`, `${wins} by now`])];
  expect(linesOver([0, 1, 1, 1, 2, 3, 3].map(after))).toEqual(['a1', '1 won', 'b1', 'a2', '2 by now', 'b1', '3 won']);
});

const remarksOf = ([boomFile, thiefFile, nightFile, questFile, arenaFile]) => [
  ...boom.remarksOn(boomFile, true),
  ...thief.remarksOn(thiefFile, nightFile),
  ...quest.remarksOn(questFile),
  ...arena.remarksOn(arenaFile),
];
const KINDS = [BOOM, THIEF, NIGHT_WORK, QUEST, ARENA];
const ofANewcomer = remarksOf(KINDS.map(({ initial }) => initial));
const ofAVeteran = remarksOf(
  KINDS.map(({ file, format }, place) => format.decode(releasedSample(file, [3, 2, 1, 3, 3][place])).value),
);

test('there is no news of a newcomer, and some of each game that has been played', () => {
  expect(ofANewcomer.filter(({ news }) => news)).toEqual([]);
  expect(ofAVeteran.filter(({ news }) => news).map(({ topic }) => topic)).toEqual(
    expect.arrayContaining(['lanterns', 'ruby', 'duels']),
  );
});

test('a player in the middle of a first board or burglary is not told to try one', () => {
  const adviceIn = (remarks) => remarks.find(({ news }) => !news).topic;
  const road = { ...BOOM.initial.road, attempts: { 1: { shots: [0] } } };
  expect(adviceIn(boom.remarksOn(BOOM.initial, false))).toBe('try-road');
  expect(adviceIn(boom.remarksOn({ ...BOOM.initial, road }, false))).toBe('board-waits');
  expect(adviceIn(thief.remarksOn(THIEF.initial, NIGHT_WORK.initial))).toBe('try-night-work');
  expect(adviceIn(thief.remarksOn(THIEF.initial, { ...NIGHT_WORK.initial, career: { attempt: {} } }))).toBe(
    'theft-waits',
  );
});

test.each([
  ['newcomer', ofANewcomer],
  ['veteran', ofAVeteran],
])('a %s hears short, whole lines, and never one twice running', (_, ofGames) => {
  const remarks = [...greeting(true), ...ofGames, ...ofTheHoard(12), ...SMALL_TALK];
  expect(new Set(remarks.map(({ topic }) => topic)).size).toBe(remarks.length);
  expect(
    remarks.flatMap(({ lines }) => lines).filter((line) => line.length > 100 || /undefined|NaN/.test(line)),
  ).toEqual([]);
  const lines = linesOver(range(200).map(() => remarks));
  expect(lines.filter((line, visit) => line === lines[visit - 1])).toEqual([]);
});
