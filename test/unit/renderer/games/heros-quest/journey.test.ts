import fc from 'fast-check';
import { range } from '../../../../../renderer/core/lists';
import { TurnSession } from '../../../../../renderer/core/turn-session';
import { CLASSES, RULE_SETS } from '../../../../../renderer/games/heros-quest/common/content/rule-sets';
import { byClass } from '../../../../../renderer/games/heros-quest/common/rules/hero-fight';
import { botViewOf, chooseJourneyMove, viewAs } from '../../../../../renderer/games/heros-quest/modes/quest/bots/bot';
import { playedOut } from '../../../../../renderer/games/heros-quest/modes/quest/bots/simulation';
import { DIFFICULTY_NAMES } from '../../../../../renderer/games/heros-quest/modes/quest/content/lands';
import { SKILLS } from '../../../../../renderer/games/heros-quest/modes/quest/content/skills';
import { questMode } from '../../../../../renderer/games/heros-quest/modes/quest/mode';
import {
  afterVictory,
  leaderOf,
  newJourney,
} from '../../../../../renderer/games/heros-quest/modes/quest/rules/journey';
import { lastFightOf, movesOf, stepFrom } from '../../../../../renderer/games/heros-quest/modes/quest/rules/moves';
import { afterJourney, summaryOf } from '../../../../../renderer/games/heros-quest/modes/quest/rules/records';
import { journeys, NO_JOURNEYS } from '../../../../../renderer/games/heros-quest/modes/quest/schema';
import { entryText } from '../../../../../renderer/games/heros-quest/modes/quest/text/story';

const seatsOf = (player, others = {}) => byClass((hero) => ({ player: others[hero] ?? player, name: '' }));
const startOf = (seed, seats = seatsOf('normal')) => ({ seed, difficulty: 'gentle', seats });
const stored = (current) => journeys.parse(JSON.parse(JSON.stringify({ ...NO_JOURNEYS, current }))).current;

function momentsOf(start) {
  const moments = [];
  const end = playedOut(start, null, (_move, before) => moments.push(before));
  return [...moments, end];
}
const moments = momentsOf(startOf(1));

test('whatever is chosen, a journey ends, stays in bounds, can be told, and goes on alike from its stored form', () => {
  // A pick of 0 leaves the move to a Normal bot, so that most journeys get a long way.
  const picks = fc.array(fc.oneof({ weight: 4, arbitrary: fc.constant(0) }, { weight: 1, arbitrary: fc.nat() }), {
    minLength: 20,
    maxLength: 60,
  });
  const reached = new Set();
  const check = (seed, difficulty, choices) => {
    let session = new TurnSession(questMode, newJourney({ ...startOf(seed), difficulty }));
    for (let turn = 0; session.snapshot; turn++) {
      const { journey, botView } = session.state;
      const [moves, pick] = [movesOf(journey), choices[turn % choices.length]];
      const move = botView && pick === 0 ? chooseJourneyMove(botView) : moves[pick % moves.length];
      session = new TurnSession(questMode, stored(journey));
      session.send(move);
      const { journey: after, entries } = session.state;
      const gauges = Object.values(after.party).flatMap(({ hero }) => [hero.health, hero.energy, hero.special]);
      const monsters = after.stage.kind === 'encounter' ? after.stage.skirmish.monsters : [];
      expect({
        isSame: JSON.stringify(stored(after)) === JSON.stringify(stored(stepFrom(journey, move).journey)),
        isInBounds: [...gauges, ...monsters.map(({ health }) => health)].every(
          ({ value, most }) => value >= 0 && value <= most,
        ),
        isOrderly:
          turn < 2000 && monsters.length <= 3 && new Set(monsters.map(({ id }) => id)).size === monsters.length,
        isTold: !/undefined|null|NaN/.test(entryText(entries[0])),
      }).toEqual({ isSame: true, isInBounds: true, isOrderly: true, isTold: true });
      reached.add(after.stage.kind);
    }
    expect(session.send({ type: 'rest' })).toEqual([]);
  };
  fc.assert(fc.property(fc.nat(), fc.constantFrom(...DIFFICULTY_NAMES), picks, check), {
    seed: 21,
    numRuns: 12,
    endOnFailure: true,
  });
  expect([...reached].sort()).toEqual(['camp', 'encounter', 'finale', 'fork', 'lost', 'summit', 'tale']);
});

test('a journey is three lands of two fights, a tale and a boss, and then the last fight', () => {
  const stages = moments.map(({ stage }) => stage.kind).filter((kind, place, all) => kind !== all[place - 1]);
  const land = 'encounter camp fork encounter camp tale encounter';
  expect(stages.join(' ')).toBe(`${land} camp fork ${land} camp fork ${land} summit finale`);
});

test('a seed gives the same journey, and another seed another road', () => {
  const roadOf = (all) => all.filter(({ stage }) => ['fork', 'tale'].includes(stage.kind)).map(({ stage }) => stage);
  expect(momentsOf(startOf(1))).toEqual(moments);
  expect(roadOf(momentsOf(startOf(2)))).not.toEqual(roadOf(moments));
});

test('nobody learns a skill twice, another class’s, or more than three moves', () => {
  for (const hero of CLASSES) {
    const { skills } = moments.at(-1).party[hero];
    expect([...new Set(skills)].filter((skill) => SKILLS[skill].hero === hero)).toEqual(skills);
    expect(skills.filter((skill) => SKILLS[skill].use)).toHaveLength(3);
  }
});

test('the fallen get up at the campfire, and a boss’s fall heals everybody and brings a potion', () => {
  const journey = newJourney(startOf(1));
  Object.assign(journey.party.mage.hero, { health: { value: 0, most: 16 }, healthPotions: 0 });
  expect([0, 2].map((leg) => afterVictory({ ...journey, leg }).party.mage.hero)).toMatchObject([
    { health: { value: 4 }, healthPotions: 0 },
    { health: { value: 16 }, healthPotions: 1 },
  ]);
});

test('the last fight is a balanced match, with boons, and an edge for glory', () => {
  const journey = { ...newJourney(startOf(1)), stage: { kind: 'summit' } };
  Object.assign(journey.party.ranger, { skills: ['broadheads'], renown: { glory: 27 } });
  journey.party.mage.renown.glory = journey.party.barbarian.renown.glory = 10;
  const { heroes, rules } = lastFightOf(stepFrom(journey, { type: 'draw-swords' }).journey);
  expect(CLASSES.map((hero) => heroes[hero].health - journey.party[hero].hero.health.value)).toEqual([5, 0, 0]);
  expect([rules.ranger.attack.map(({ damage }) => damage), rules.mage]).toEqual([
    [0, 5, 6, 9],
    RULE_SETS.balanced.mage,
  ]);
});

test('people take turns to lead, and bots lead only themselves', () => {
  const leadersWith = (seats) => [...new Set(range(9).map((leg) => leaderOf({ seats, leg })))].sort();
  expect(leadersWith(seatsOf('person', { mage: 'hard' }))).toEqual(['barbarian', 'ranger']);
  expect(leadersWith(seatsOf('easy'))).toHaveLength(3);
});

test('a bot is not shown the seed, and a Hard one saves a party that one careless move would lose', () => {
  const journey = newJourney(startOf(1, seatsOf('hard')));
  expect(JSON.stringify(journey)).toContain('"seed"');
  expect(JSON.stringify(botViewOf(journey))).not.toContain('"seed"');
  for (const hero of CLASSES) journey.party[hero].hero.health.value = hero === 'ranger' ? 2 : 0;
  const [wolf, goblin] = journey.stage.skirmish.monsters;
  Object.assign(wolf, { intent: { act: 'wind-up', power: 0, target: null }, health: { value: 1, most: 15 } });
  Object.assign(goblin, { intent: { act: 'attack', power: 9, target: 'ranger' }, health: { value: 3, most: 13 } });
  journey.stage.skirmish.waiting = ['ranger', wolf.id, goblin.id];
  expect(chooseJourneyMove(viewAs('hard', 'ranger', journey))).toEqual({ type: 'attack', target: goblin.id });
});

test('Records keeps a journey that a person was on, and counts it won only if a person won', () => {
  const summary = summaryOf(moments.at(-1));
  const loser = CLASSES.find((hero) => hero !== summary.victor);
  const played = [{}, { [summary.victor]: 'person' }, { [loser]: 'person' }].map((people) => ({
    ...summary,
    seats: seatsOf('normal', people),
  }));
  expect(played.reduce(afterJourney, NO_JOURNEYS)).toMatchObject({
    played: 2,
    won: 1,
    summaries: [{ legsWon: 9 }, {}],
  });
});
