import { range } from '../../../../../renderer/core/lists';
import { chooseMove, viewFor } from '../../../../../renderer/games/heros-quest/bots/bot';
import { chooseJourneyMove, viewAs } from '../../../../../renderer/games/heros-quest/bots/traveller';
import { CLASSES } from '../../../../../renderer/games/heros-quest/content/rule-sets';
import { QUEST } from '../../../../../renderer/games/heros-quest/contract';
import { newJourney } from '../../../../../renderer/games/heros-quest/journey/journey';
import { MONSTERS_MOVE } from '../../../../../renderer/games/heros-quest/journey/moves';
import { afterJourney, summaryOf } from '../../../../../renderer/games/heros-quest/journey/records';
import { byClass } from '../../../../../renderer/games/heros-quest/rules/fight';
import { JourneySession } from '../../../../../renderer/games/heros-quest/session/journey';
import { MatchSession } from '../../../../../renderer/games/heros-quest/session/match';
import {
  trophiesForJourney,
  trophiesForMatch,
  trophiesProvedBy,
} from '../../../../../renderer/games/heros-quest/session/trophies';

const idsOf = (trophies) => [...new Set(trophies.map(({ id }) => id))].sort();
const seatsFor = (person, rivals) => byClass((hero) => ({ player: hero === person ? 'person' : rivals, name: '' }));

function earnedOnJourney(difficulty, seed, person = 'mage') {
  const session = new JourneySession(newJourney({ seed, difficulty, seats: seatsFor(person, 'normal') }));
  const earned = [];
  while (session.snapshot) {
    const { turn, journey } = session.state;
    session.send(turn === 'monster' ? MONSTERS_MOVE : chooseJourneyMove(viewAs('normal', turn, journey)));
    earned.push(...trophiesForJourney(session.state));
  }
  const journeys = afterJourney(QUEST.initial.journeys, summaryOf(session.state.journey));
  return idsOf([...earned, ...trophiesProvedBy({ ...QUEST.initial, journeys })]);
}

/** A Normal bot stands in for the person. */
function earnedInMatch(seed, rivals) {
  const setup = { rules: 'balanced', seats: seatsFor('barbarian', rivals), seed };
  const session = new MatchSession({ setup, moves: [] });
  const earned = [];
  while (session.snapshot) {
    const { latest, frames } = session.state;
    const move = chooseMove(viewFor({ ...setup, seats: seatsFor(null, 'normal') }, latest, frames));
    earned.push(...session.send(move).flatMap((event) => trophiesForMatch(event, session.state)));
  }
  return earned;
}

test.each([
  ['grim', 1, []],
  ['fair', 1, ['thorn-crown']],
  ['fair', 8, ['axe', 'grail', 'shield', 'thorn-crown']],
  ['grim', 2, ['grail', 'horn', 'spoon', 'thorn-crown']],
])('a %s journey on seed %i earns %j', (difficulty, seed, ids) => {
  expect(earnedOnJourney(difficulty, seed)).toEqual(ids);
});

test('bots who travel alone earn nothing', () => {
  expect(earnedOnJourney('grim', 2, null)).toEqual([]);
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
