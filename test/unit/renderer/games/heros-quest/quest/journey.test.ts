import fc from 'fast-check';
import { range, sum } from '../../../../../../renderer/core/lists';
import { TurnSession } from '../../../../../../renderer/core/turn-session';
import { CLASSES } from '../../../../../../renderer/games/heros-quest/common/content/rule-sets';
import { NO_JOURNEYS } from '../../../../../../renderer/games/heros-quest/fresh';
import { adviceOn, botViewOf } from '../../../../../../renderer/games/heros-quest/modes/quest/bots/bot';
import { NORMAL } from '../../../../../../renderer/games/heros-quest/modes/quest/bots/normal';
import { AT_RANDOM } from '../../../../../../renderer/games/heros-quest/modes/quest/bots/recipes';
import { momentsOf } from '../../../../../../renderer/games/heros-quest/modes/quest/bots/simulation';
import { DIFFICULTY_NAMES } from '../../../../../../renderer/games/heros-quest/modes/quest/content/lands';
import { MONSTERS } from '../../../../../../renderer/games/heros-quest/modes/quest/content/monsters';
import { isMove } from '../../../../../../renderer/games/heros-quest/modes/quest/content/skills';
import {
  FIRST_TALE_IDS,
  TALE_IDS,
  TALES,
} from '../../../../../../renderer/games/heros-quest/modes/quest/content/tales';
import { questMode } from '../../../../../../renderer/games/heros-quest/modes/quest/mode';
import { afterChoice, choicesOf } from '../../../../../../renderer/games/heros-quest/modes/quest/rules/choices';
import {
  movesOf,
  ROADS_MOVE,
  stepFrom,
  turnOf,
  victorOf,
} from '../../../../../../renderer/games/heros-quest/modes/quest/rules/moves';
import { pauseBefore } from '../../../../../../renderer/games/heros-quest/modes/quest/rules/pace';
import { afterJourney, summaryOf } from '../../../../../../renderer/games/heros-quest/modes/quest/rules/records';
import { afterCamp, encamped, leaderOf } from '../../../../../../renderer/games/heros-quest/modes/quest/rules/road';
import { journey as journeySchema } from '../../../../../../renderer/games/heros-quest/modes/quest/schema';
import { endingOf, summaryText } from '../../../../../../renderer/games/heros-quest/modes/quest/text/ending';
import { storyAt } from '../../../../../../renderer/games/heros-quest/modes/quest/text/halts';
import { journeyOf, seatsOf } from './staging';

const stored = (journey) => journeySchema.parse(JSON.parse(JSON.stringify(journey)));
const moments = momentsOf(journeyOf(1), NORMAL);
const firstsOf = (all) => all.filter(({ stage }, place) => stage.kind !== all[place - 1]?.stage.kind);

test('whatever is chosen, a journey ends, can be seen, and goes on alike from its stored form', () => {
  const check = (seed, difficulty, picks) => {
    let journey = journeyOf(seed, seatsOf('normal'), difficulty);
    for (let turn = 0; turnOf(journey); turn++) {
      const [moves, pick] = [movesOf(journey), picks[turn % picks.length]];
      const move = pick % 5 === 0 ? moves[pick % moves.length] : adviceOn(journey, 'normal');
      const after = stepFrom(journey, move).journey;
      if (turn % 7 === 0 || !turnOf(after)) {
        expect(stepFrom(stored(journey), move).journey).toEqual(stored(after));
        expect(JSON.stringify(questMode.viewFor(questMode.start(after), 'mage'))).not.toMatch(/undefined|NaN|@/);
        expect(turn).toBeLessThan(2000);
      }
      journey = after;
    }
  };
  const picks = fc.array(fc.nat(), { minLength: 20, maxLength: 60 });
  fc.assert(fc.property(fc.nat(), fc.constantFrom(...DIFFICULTY_NAMES), picks, check), {
    numRuns: 5,
    endOnFailure: true,
  });
});

test('a journey is three lands of two packs and a boss, with five tales, and then the last fight', () => {
  const land = 'camp fork boasts encounter camp tale fork boasts encounter camp tale boasts encounter';
  const stages = firstsOf(moments).map(({ stage }) => stage.kind);
  expect(stages.join(' ')).toBe(
    `encounter camp fork boasts encounter camp tale boasts encounter ${land} ${land} summit finale`,
  );
});

test('a seed gives the same journey, and another seed another road', () => {
  const roadOf = (all) => all.filter(({ stage }) => ['fork', 'tale'].includes(stage.kind)).map(({ stage }) => stage);
  expect(momentsOf(journeyOf(1), NORMAL).at(-1)).toEqual(moments.at(-1));
  expect(roadOf(momentsOf(journeyOf(2), NORMAL))).not.toEqual(roadOf(moments));
});

test.each(CLASSES)(
  'every campfire offers the %s two skills never offered before, and three moves are the most held',
  (hero) => {
    const offers = firstsOf(moments).flatMap(({ stage }) => (stage.kind === 'camp' ? stage.offers[hero] : []));
    expect(new Set(offers).size).toBe(16);
    const learning = (journey) =>
      afterChoice(
        { ...journey, stage: { ...journey.stage, waiting: [hero, hero] } },
        { type: 'learn', target: journey.stage.offers[hero][0] },
      ).journey;
    const learned = range(4).reduce((journey) => learning(encamped(journey)), journeyOf(1));
    expect(learned.party[hero].skills).toEqual(offers.filter(isMove).slice(1, 4));
  },
);

test('the campfire raises the fallen and hands over the prize, and a boss’s fall heals everybody and brings a potion', () => {
  const journey = journeyOf(1);
  Object.assign(journey.party.mage.hero, { health: { value: 0, most: 16 }, healthPotions: 0 });
  Object.assign(journey.stage.fight.prize, { id: 'banner', taker: 'mage' });
  expect([0, 2].map((leg) => encamped({ ...journey, leg }).party.mage)).toMatchObject([
    { hero: { health: { value: 4 }, healthPotions: 0 }, renown: { glory: 3 } },
    { hero: { health: { value: 16 }, healthPotions: 1 } },
  ]);
});

test('there are at least 20 tales, and each can be reached', () => {
  const sequels = FIRST_TALE_IDS.flatMap((id) => TALES[id].choices.flatMap(({ sequel }) => sequel ?? []));
  expect(TALE_IDS.length).toBeGreaterThanOrEqual(20);
  expect([...FIRST_TALE_IDS, ...sequels].sort()).toEqual(TALE_IDS.toSorted());
});

test('a selfish tale names its chooser, costs trust, and comes back to the same hero', () => {
  const before = {
    ...journeyOf(1, seatsOf('person')),
    leg: 2,
    stage: { kind: 'tale', tale: 'stone', chooser: 'mage' },
  };
  const { journey } = afterChoice(before, { type: 'choose', target: 1 });
  expect(storyAt(before, 'mage').paragraphs.join(' ')).toContain('Mage chooses.');
  expect([journey.party.ranger.trust.mage, journey.party.mage.renown.glory]).toEqual([-2, 6]);
  expect(afterCamp({ ...journey, leg: 2 }).stage.tale).not.toBe('stone-again');
  expect(afterCamp({ ...journey, leg: 4 })).toMatchObject({
    sequels: [],
    stage: { tale: 'stone-again', chooser: 'mage' },
  });
});

test('people take turns to lead, and bots lead only themselves', () => {
  const leadersWith = (seats) => [...new Set(range(9).map((leg) => leaderOf({ seats, leg })))].sort();
  expect(leadersWith(seatsOf('person', { mage: 'hard' }))).toEqual(['barbarian', 'ranger']);
  expect(leadersWith(seatsOf('easy'))).toHaveLength(3);
});

test('one who leads all three may pick a champion, and then faces the other two', () => {
  const summit = { ...journeyOf(1, seatsOf('person')), stage: { kind: 'summit' } };
  expect([summit, { ...summit, isSolo: true }].map((each) => choicesOf(each).length)).toEqual([1, 4]);
  const { seats } = afterChoice({ ...summit, isSolo: true }, { type: 'champion', target: 'mage' }).journey;
  expect(seats).toEqual(seatsOf('hard', { mage: 'person' }));
});

test('a move that showed no dice can be taken back, past the monsters’ moves, and a roll cannot', () => {
  const session = new TurnSession(questMode, journeyOf(1, seatsOf('person')));
  session.send({ type: 'attack', target: 'wolf-1' });
  expect(session.state.canUndo).toBe(false);
  session.send({ type: 'set-up', target: 'wolf-1' });
  const { journey: beforeTheSlip } = session.state;
  session.send({ type: 'guard', target: movesOf(beforeTheSlip).find(({ type }) => type === 'guard').target });
  while (session.state.turn === 'road') session.send(ROADS_MOVE);
  session.send({ type: 'undo' });
  expect(session.snapshot).toEqual(beforeTheSlip);
  session.send({ type: 'undo' });
  expect([session.state.turn, session.state.canUndo]).toEqual(['mage', false]);
});

test.each(CLASSES)('at the normal speed a standing %s never waits three seconds', (hero) => {
  const waits = [[]];
  for (const moment of momentsOf(journeyOf(2, seatsOf('normal', { [hero]: 'person' })), NORMAL).slice(0, -1)) {
    if (turnOf(moment) === hero || moment.party[hero].hero.health.value === 0) waits.push([]);
    else waits.at(-1).push(pauseBefore(moment, 'normal'));
  }
  expect(waits.length).toBeGreaterThan(30);
  expect(Math.max(...waits.map(sum))).toBeLessThan(3000);
});

test('nor does one who has fallen, however long the others fight on', () => {
  const roads = [3, 4, 5, 6, 7, 8].flatMap((seed) =>
    momentsOf(journeyOf(seed, seatsOf('normal')), NORMAL).slice(0, -1),
  );
  const waits = CLASSES.flatMap((hero) => {
    const spells = [[]];
    for (const moment of roads) {
      if (moment.party[hero].hero.health.value > 0) spells.push([]);
      else spells.at(-1).push(pauseBefore({ ...moment, seats: seatsOf('normal', { [hero]: 'person' }) }, 'normal'));
    }
    return spells;
  });
  expect(Math.max(...waits.map(({ length }) => length))).toBeGreaterThan(14);
  expect(Math.max(...waits.map(sum))).toBeLessThan(3000);
});

test('a bot is not shown the seed, and a Hard one saves a party that one careless move would lose', () => {
  const journey = journeyOf(1, seatsOf('hard'));
  expect(JSON.stringify(botViewOf(journey))).not.toContain('"seed"');
  for (const hero of CLASSES) journey.party[hero].hero.health.value = hero === 'ranger' ? 2 : 0;
  const [idler, killer] = journey.stage.fight.monsters;
  Object.assign(idler, { intent: { act: 'wind-up', power: 0, target: null }, health: { value: 1, most: 15 } });
  Object.assign(killer, { intent: { act: 'attack', power: 9, target: 'ranger' }, health: { value: 3, most: 13 } });
  journey.stage.fight.waiting = ['ranger', idler.id, killer.id];
  expect(adviceOn(journey)).toEqual({ type: 'attack', target: killer.id });
});

test('the ending tells who felled each boss, what was chosen, and what passed between the heroes', () => {
  const end = moments.at(-1);
  const text = endingOf(end).paragraphs.join(' ');
  const bosses = firstsOf(moments)
    .flatMap(({ stage }) => (stage.kind === 'boasts' ? MONSTERS[stage.fight.monsters[0].kind] : []))
    .filter(({ isBoss }) => isBoss);
  const deeds = end.memories.flatMap(({ happening: { type, tale, choice } }) =>
    type === 'chose' ? TALES[tale].choices[choice].deed : [],
  );
  expect([bosses.length, deeds.length]).toEqual([3, 5]);
  for (const words of [...bosses.map(({ name }) => `the ${name}`), ...deeds]) expect(text).toContain(words);
  const places = deeds.map((deed) => text.indexOf(deed));
  expect(places).toEqual(places.toSorted((a, b) => a - b));
  expect(text).toMatch(/ (robbed|saved|let|set up) /);
  expect(endingOf(end).title).toBe(`${end.party[victorOf(end)].hero.name} is the mightiest!`);
});

test('a defeat gives its cause, and names a monster that was there', () => {
  const end = momentsOf(journeyOf(1, seatsOf('person'), 'grim'), AT_RANDOM).at(-1);
  const summary = summaryOf(end);
  expect(end.stage.fight.monsters.map(({ kind }) => kind)).toContain(summary.slayer);
  expect(endingOf(end).paragraphs[0]).toMatch(/the last one standing, fell to a blow of \d+ from/);
  expect(summaryText(summary)).toContain(`Fell to the ${MONSTERS[summary.slayer].name}`);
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
