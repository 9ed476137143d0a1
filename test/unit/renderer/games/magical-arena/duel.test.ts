import { Battle } from '../../../../../renderer/games/magical-arena/common/rules/battle';
import { scriptedDice } from '../../../../../renderer/games/magical-arena/common/rules/dice';
import { Duel, plottedTurns } from '../../../../../renderer/games/magical-arena/common/rules/duel';
import { oddsOf, percentText } from '../../../../../renderer/games/magical-arena/common/rules/odds';
import { Player } from '../../../../../renderer/games/magical-arena/common/rules/player';

function build(text) {
  const [health, strength, attack] = text.split('/').map(Number);
  return { health, strength, attack };
}

const battle = (a, b, dice) => new Battle(new Player(build(a)), new Player(build(b)), dice);
const odds = (a, b, attacker = null) => oddsOf({ a: build(a), b: build(b), attacker });

test('the lower health attacks first, and the roles then switch', () => {
  const fight = battle('50/5/10', '100/10/5', scriptedDice([5, 2, 4, 3]));
  expect([fight.playTurn(), fight.playTurn()]).toMatchObject([
    { attacker: 'a', damage: 30, health: { a: 50, b: 70 } },
    { attacker: 'b', damage: 5, health: { a: 45, b: 70 } },
  ]);
});

test('a coin settles a tie, a block heals nobody, and health stops at 0', () => {
  const fight = battle('10/5/9', '10/5/9', scriptedDice([1, 6, 6, 1], 'b'));
  expect([fight.playTurn(), fight.playTurn()].map(({ attacker, health }) => [attacker, health])).toEqual([
    ['b', { a: 10, b: 10 }],
    ['a', { a: 10, b: 0 }],
  ]);
  expect(fight.result).toBe('a');
});

test('it is a draw at once only when neither side can do damage', () => {
  expect([
    battle('9/6/1', '8/6/1', scriptedDice([])).result,
    battle('9/6/1', '8/5/1', scriptedDice([])).result,
  ]).toEqual(['draw', null]);
  expect(odds('9/6/1', '8/6/1')).toEqual({ a: 0, b: 0, draw: 1 });
});

test.each(['0/1/1', '10000/1/1', '5/1.5/1', '5/1/1000'])('there is no player %s', (text) => {
  expect(() => new Player(build(text))).toThrow(RangeError);
});

test('the odds are exact', () => {
  expect(odds('50/5/10', '100/10/5').a).toBeCloseTo(0.5316984, 7);
  expect(odds('70/6/9', '70/6/9')).toEqual({ a: 0.5, b: 0.5, draw: 0 });
  expect(odds('70/6/9', '70/6/9', 'b').b).toBeCloseTo(0.5618675, 7);
});

test('only a certainty is shown as 0% or 100%', () => {
  const shown = (a, b) => [odds(a, b).a, odds(a, b).b].map(percentText);
  expect(shown('9999/2/2', '3/2/1')).toEqual(['>99.9%', '<0.1%']);
  expect(shown('5/1/999', '6/1/1')).toEqual(['100%', '0%']);
  expect(shown('5/6/1', '900/1/1')).toEqual(['100%', '0%']);
});

test('a duel of over 100,000 turns keeps every one, and plots at most 200', () => {
  const duel = new Duel(build('2000/5/1'), build('2001/5/1'), 1);
  expect(duel.length).toBeGreaterThan(100_000);
  expect(duel.turn(duel.length).health[duel.result === 'a' ? 'b' : 'a']).toBe(0);
  for (const turns of [0, 1, 199, 200, 398, 399, duel.length]) {
    const plotted = plottedTurns(turns);
    expect([plotted[0], plotted.at(-1), plotted.length <= 200]).toEqual([0, turns, true]);
  }
});
