import { TurnSession } from '../../../../../renderer/core/turn-session';
import { duelMode, snapshotOf } from '../../../../../renderer/games/magical-arena/common/mode';
import { knownStretches } from '../../../../../renderer/games/magical-arena/common/rules/duel';
import { ARENA } from '../../../../../renderer/games/magical-arena/contract';
import {
  committed,
  facing,
  preparationOf,
  spending,
  starsAt,
} from '../../../../../renderer/games/magical-arena/modes/gauntlet/rules/gauntlet';
import { afterDuel } from '../../../../../renderer/games/magical-arena/modes/gauntlet/rules/progress';
import { eventsIn } from '../../../support/sessions';

const BUILD = { health: 30, strength: 3, attack: 7 };
const THREE_BEATEN = { ...ARENA.initial, championsBeaten: 3, duelsFought: 7 };
const fightWith = (champion) => ({
  bout: { a: { name: '', build: BUILD }, b: { name: '', build: BUILD }, seed: 1, champion },
  turnsShown: 0,
});
const planned = (progress, gauntlet) => ({ ...progress, gauntlet });

test.each([
  ['beating the next champion', 3, true, 4, 4],
  ['beating an earlier one again', 0, true, 3, 1],
  ['losing to a champion, or drawing', 3, false, 3, 3],
])('after %s, the right champion is next', (_, champion, isWon, championsBeaten, next) => {
  const after = afterDuel(THREE_BEATEN, champion, BUILD, isWon);
  expect([after.championsBeaten, preparationOf(after).place]).toEqual([championsBeaten, next]);
});

test('a duel ends once, and one that is seen again never does', () => {
  const session = new TurnSession(duelMode, fightWith(null));
  expect(eventsIn(session.send({ type: 'roll' })).map(({ type }) => type)).toEqual(['struck']);
  expect(new TurnSession(duelMode, session.snapshot).state).toMatchObject({ turnsShown: 1, isOver: false });
  expect(session.send({ type: 'skip' }).map(({ type }) => type)).toEqual(['moved', 'ended']);
  expect([session.snapshot, session.send({ type: 'roll' })]).toEqual([null, []]);
  expect(new TurnSession(duelMode, snapshotOf(session.state)).send({ type: 'skip' })).toEqual([]);
});

test('points stay within the budget, and must all be spent', () => {
  const some = planned(THREE_BEATEN, spending(THREE_BEATEN, 'health', 4));
  const all = planned(some, spending(some, 'attack', 99));
  expect(committed(preparationOf(some), 1)).toBeNull();
  expect(committed(preparationOf(all), 1)).toMatchObject({
    a: { build: { health: 60, strength: 1, attack: 6 } },
    champion: 0,
  });
});

test('each champion keeps the build made against them, and one not yet reached cannot be faced', () => {
  const first = planned(THREE_BEATEN, spending(THREE_BEATEN, 'health', 4));
  const fourth = planned(first, facing(first, 3));
  expect(preparationOf(fourth)).toMatchObject({ place: 3, pointsLeft: 18 });
  expect(preparationOf(planned(fourth, facing(fourth, 4))).place).toBe(3);
  expect(preparationOf(planned(fourth, facing(fourth, 0))).build.health).toBe(60);
});

test('the graph’s line stops at turns that have not been worked out', () => {
  const points = [0.5, null, null, 0.2, 0].map((chance, turn) => ({ turn, chance }));
  expect(knownStretches(points).map((stretch) => stretch.map(({ turn }) => turn))).toEqual([[0], [3, 4]]);
});

test('a win earns stars by how near its odds were to the best, and the most are kept', () => {
  const win = (progress, build) => afterDuel(progress, 0, build, true);
  const [near, poor] = [
    { health: 20, strength: 2, attack: 9 },
    { health: 90, strength: 1, attack: 3 },
  ];
  expect([BUILD, near, poor].map((build) => starsAt(win(ARENA.initial, build), 0))).toEqual([3, 2, 1]);
  expect(starsAt(win(win(ARENA.initial, BUILD), poor), 0)).toBe(3);
  expect([afterDuel(ARENA.initial, 0, BUILD, false).stars, starsAt(THREE_BEATEN, 2), starsAt(THREE_BEATEN, 3)]).toEqual(
    [{}, 1, 0],
  );
});
