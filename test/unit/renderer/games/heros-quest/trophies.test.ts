import { range } from '../../../../../renderer/core/lists';
import { TurnSession } from '../../../../../renderer/core/turn-session';
import { CLASSES } from '../../../../../renderer/games/heros-quest/common/content/rule-sets';
import { byClass } from '../../../../../renderer/games/heros-quest/common/rules/hero-fight';
import { QUEST } from '../../../../../renderer/games/heros-quest/contract';
import { botViewOf, chooseMove } from '../../../../../renderer/games/heros-quest/modes/match/bots/bot';
import { matchMode } from '../../../../../renderer/games/heros-quest/modes/match/mode';
import { trophiesForMatch } from '../../../../../renderer/games/heros-quest/modes/match/rules/trophies';
import { adviceOn } from '../../../../../renderer/games/heros-quest/modes/quest/bots/bot';
import { questMode } from '../../../../../renderer/games/heros-quest/modes/quest/mode';
import { afterJourney, summaryOf } from '../../../../../renderer/games/heros-quest/modes/quest/rules/records';
import { newJourney } from '../../../../../renderer/games/heros-quest/modes/quest/rules/road';
import { trophiesForJourney } from '../../../../../renderer/games/heros-quest/modes/quest/rules/trophies';
import { trophiesProvedBy } from '../../../../../renderer/games/heros-quest/trophies';
import { eventsIn } from '../../../support/sessions';

const idsOf = (trophies) => [...new Set(trophies.map(({ id }) => id))].sort();
const seatsFor = (person, rivals) => byClass((hero) => ({ player: hero === person ? 'person' : rivals, name: '' }));

function earnedOnJourney(difficulty, seed, person = 'mage') {
  const session = new TurnSession(questMode, newJourney({ seed, difficulty, seats: seatsFor(person, 'normal') }));
  const earned = [];
  while (session.snapshot) {
    session.send(adviceOn(session.state.journey, 'normal'));
    earned.push(...trophiesForJourney(session.state.journey));
  }
  const journeys = afterJourney(QUEST.initial.journeys, summaryOf(session.state.journey));
  return idsOf([...earned, ...trophiesProvedBy({ ...QUEST.initial, journeys })]);
}

/** A Normal bot stands in for the person. */
function earnedInMatch(seed, rivals) {
  const setup = { rules: 'balanced', seats: seatsFor('barbarian', rivals), seed };
  const session = new TurnSession(matchMode, { setup, moves: [] });
  const earned = [];
  while (session.snapshot) {
    const { latest, frames } = session.state;
    const move = chooseMove(botViewOf({ ...setup, seats: seatsFor(null, 'normal') }, latest, frames));
    earned.push(...eventsIn(session.send(move)).flatMap((event) => trophiesForMatch(event, session.state)));
  }
  return earned;
}

test.each([
  ['fair', 7, []],
  ['fair', 16, ['axe', 'shield', 'thorn-crown']],
  ['fair', 42, ['grail', 'spoon', 'thorn-crown']],
  ['grim', 19, ['grail', 'horn']],
])('a %s journey on seed %i earns %j', (difficulty, seed, ids) => {
  expect(earnedOnJourney(difficulty, seed)).toEqual(ids);
});

test('bots who travel alone earn nothing', () => {
  expect(earnedOnJourney('grim', 19, null)).toEqual([]);
});

test('a close match earns its trophy against bots, and none against people', () => {
  const earnedAgainst = (rivals) => idsOf(range(40).flatMap((seed) => earnedInMatch(seed, rivals)));
  expect([earnedAgainst('normal'), earnedAgainst('person')]).toEqual([['d20', 'flask'], []]);
});

test('the wins already on record prove their trophies', () => {
  const provedBy = (against) =>
    idsOf(
      trophiesProvedBy({ ...QUEST.initial, results: CLASSES.map((hero) => ({ hero, against, played: 2, won: 1 })) }),
    );
  expect(['person', 'easy', 'hard'].map(provedBy)).toEqual([[], ['ring'], ['ring', 'sword']]);
});
