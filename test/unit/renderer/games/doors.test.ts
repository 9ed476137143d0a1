import { FRONT } from '../../../../renderer/core/entrances';
import { PROGRESS as BOOM } from '../../../../renderer/games/dragon-boom/contract';
import * as boom from '../../../../renderer/games/dragon-boom/door';
import { RIDDLE_COUNT, ROAD_LENGTH } from '../../../../renderer/games/dragon-boom/modes/lantern-road/length';
import { RIDDLES } from '../../../../renderer/games/dragon-boom/modes/lantern-road/rules/riddles';
import { ROAD } from '../../../../renderer/games/dragon-boom/modes/lantern-road/rules/road';
import { QUEST } from '../../../../renderer/games/heros-quest/contract';
import * as quest from '../../../../renderer/games/heros-quest/door';
import { NIGHT_WORK, PROGRESS as THIEF } from '../../../../renderer/games/jewel-thief/contract';
import * as thief from '../../../../renderer/games/jewel-thief/door';
import { NIGHTS, newCareer } from '../../../../renderer/games/jewel-thief/night-work/career';
import { NIGHTS_IN_A_CAREER } from '../../../../renderer/games/jewel-thief/night-work/content/grades';
import { wayToWork } from '../../../../renderer/games/jewel-thief/night-work/way-in';
import { ARENA } from '../../../../renderer/games/magical-arena/contract';
import * as arena from '../../../../renderer/games/magical-arena/door';

const lines = (entrances) => entrances.map(({ id, text }) => `${id} | ${text}`);

test('the figures that the hall knows without loading the content are the content’s', () => {
  expect([ROAD_LENGTH, RIDDLE_COUNT, NIGHTS_IN_A_CAREER]).toEqual([ROAD.length, RIDDLES.length, NIGHTS.length]);
});

test('a newcomer’s doors lead to the fronts, and have no tags', () => {
  const doors = [
    boom.entrancesOf(BOOM.initial, null),
    thief.entrancesOf(THIEF.initial, NIGHT_WORK.initial),
    quest.entrancesOf(QUEST.initial),
    arena.entrancesOf(ARENA.initial),
  ];
  expect(doors.map((entrances) => entrances.map(({ id }) => id))).toEqual(doors.map(() => [FRONT]));
});

test('Dragon Boom’s door tells boards from riddles, and leaves out those with no shot fired', () => {
  const [begun, untouched] = [{ shots: [3] }, { shots: [] }];
  const road = { stars: { 1: 3, 73: 3 }, attempts: { 2: untouched, 72: begun, 74: begun, 75: begun } };
  expect(lines(boom.entrancesOf({ round: null, road, practice: begun }, '12:00'))).toEqual([
    'front | 1 lantern lit on the road',
    'board | Continue: board 72',
    'riddle | Continue: 2 riddles',
    'practice | Continue: a practice board',
    'timed | Lives return in 12:00',
  ]);
  expect(boom.entrancesToShelf({ boards: [{ attempt: untouched }, { attempt: null }] })).toEqual([]);
});

test('the thief’s door shows a heist, a career and a single job together', () => {
  const leftOff = { world: 'heist', roomName: 'Hall', dead: false };
  const attempt = { job: { title: 'The Pearl' } };
  const careerAfter = (nights) => ({ ...newCareer(1), results: Array(nights).fill({}) });
  expect(lines(thief.entrancesOf({ leftOff }, { career: careerAfter(2), single: attempt }))).toEqual([
    'world/heist | Continue: Hall',
    'den | Continue: night 3 of 11',
    'single | Continue: The Pearl',
  ]);
  const doorWith = (career) => thief.entrancesOf(THIEF.initial, { career, single: null })[0].id;
  // The den offers jobs, so it takes the second press. The front must never spend that on reaching the den.
  const careers = [null, careerAfter(0), { ...careerAfter(0), attempt }, careerAfter(10), careerAfter(11)];
  expect(careers.map((career) => (doorWith(career) === FRONT ? wayToWork(career)[0] : doorWith(career)))).toEqual([
    'first-job',
    'den',
    'career',
    'den',
    'first-job',
  ]);
  expect([null, careerAfter(0), careerAfter(11)].map(doorWith)).toEqual([FRONT, 'den', FRONT]);
});

test('a shelf full of unfinished worlds takes one tag', () => {
  const worlds = ['second-heist', 'a1', 'b2'].map((id) => ({ id, name: id.toUpperCase() }));
  expect(lines(thief.entrancesToWorlds(worlds.slice(1, 2)))).toEqual(['world/a1 | Continue: A1']);
  expect(lines(thief.entrancesToWorlds(worlds))).toEqual([
    'world/second-heist | Continue: SECOND-HEIST',
    'worlds | Continue: 2 other worlds',
  ]);
});

test('where two games are unfinished, the door takes up the best mode’s', () => {
  expect(lines(quest.entrancesOf({ match: { moves: [{}] }, journeys: { current: {} } }))).toEqual([
    'quest | Continue: the Quest',
    'match | Continue: move 2 of a match',
  ]);
  const unfinished = { bout: { champion: 0 }, turnsShown: 4 };
  expect(lines(arena.entrancesOf({ unfinished, ascent: { climb: { run: { floor: 2 } } } }))).toEqual([
    'climb | Continue: floor 3 of the Ascent',
    'duel | Continue: turn 5 of the Gauntlet',
  ]);
});
