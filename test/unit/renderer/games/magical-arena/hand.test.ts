import fc from 'fast-check';
import { range } from '../../../../../renderer/core/lists';
import { causeOfDefeat } from '../../../../../renderer/games/magical-arena/modes/ascent/bots/review';
import { bestMoveIn, Tactician } from '../../../../../renderer/games/magical-arena/modes/ascent/bots/tactician';
import { RELIC_IDS } from '../../../../../renderer/games/magical-arena/modes/ascent/content/relics';
import { LATE_TWISTS, TWIST_IDS } from '../../../../../renderer/games/magical-arena/modes/ascent/content/twists';
import { outlookOf, withDieAt } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/layout';
import { newRun } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/run';
import { luckText } from '../../../../../renderer/games/magical-arena/modes/ascent/text/review';
import { fightWith, START } from './support';

const DICE = [0, 1, 2, 3, 4, 5];
const faces = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 6, maxLength: 6 });

test('what a whole layout shows is what committing it does', () => {
  const layouts = fc.shuffledSubarray(DICE, { minLength: 6 });
  const check = (relics, twist, hand, layout) => {
    let fight = fightWith([...relics, twist], hand, { toCome: 2, attackDie: 2 });
    const { previews, placings, after } = outlookOf(fight, layout);
    placings.forEach((placing, nth) => {
      const { table } = fight.snapshot;
      expect([table.hand[placing.strike].die, table.hand[placing.guard].die]).toEqual(
        layout.slice(2 * nth, 2 * nth + 2),
      );
      expect(previews[nth]).toMatchObject({ exchange: fight.foresee(placing), isSure: true });
      fight = fight.afterPlacing(placing);
    });
    expect([after.snapshot, placings.length === 3 || fight.winner !== null]).toEqual([fight.snapshot, true]);
  };
  const relics = fc.shuffledSubarray(RELIC_IDS, { maxLength: 8 });
  fc.assert(fc.property(relics, fc.constantFrom(...TWIST_IDS), faces, layouts, check), { seed: 1, numRuns: 60 });
});

test('twists that want a particular guard come after the others in a hand', () => {
  const orders = range(40).map((seed) =>
    newRun({ ...START, seed })
      .stage.fight.table.exchanges.map(({ twist }) => Number(LATE_TWISTS.includes(twist)))
      .join(''),
  );
  expect([...new Set(orders)].sort()).toEqual(['000', '001', '011']);
});

test('a later exchange can be tried first, and is marked as unsure and not committed', () => {
  const { previews, placings } = outlookOf(fightWith([], [1, 2, 3, 4, 5, 6], { toCome: 2 }), [
    0,
    null,
    null,
    null,
    5,
    3,
  ]);
  expect([placings, previews]).toMatchObject([[], [null, null, { isSure: false, exchange: { dealt: 30, taken: 26 } }]]);
});

test('a die that is moved onto another changes places with it', () => {
  expect([withDieAt([0, 1, null], 0, 1), withDieAt([0, 1, null], 2, 0), withDieAt([0, 1, null], 0, 4)]).toEqual([
    [1, 0, null],
    [null, 1, 0],
    [4, 1, null],
  ]);
});

test('the tactician holds a die back for the twist that wants it', () => {
  const fight = fightWith([], [5, 1, 2, 4], { toCome: 1 });
  fight.snapshot.table.exchanges[1] = { attackDie: 5, defenceDie: 3, twist: 'lunge' };
  const { strike, guard } = bestMoveIn(new fight.constructor({ ...fight.matchup, tools: {} }, fight.snapshot));
  expect([[strike, guard].includes(0), new Tactician(fight).plan().pairs[1].guard]).toEqual([false, 5]);
});

describe('the review', () => {
  test('blames a fall on the build, the health brought in, the placings or the dice', () => {
    const foe = { champion: 'wasp-duchess', isCrowned: false };
    const fit = { ...newRun(START), floor: 4, gains: { health: 100, strength: 1, attack: 4 } };
    const causes = [
      causeOfDefeat({ ...newRun(START), floor: 8 }, foe, null),
      causeOfDefeat({ ...fit, wounds: 179 }, foe, null),
      causeOfDefeat(fit, foe, { costOfAll: 150 }),
      causeOfDefeat(fit, foe, null),
    ];
    expect(causes.map(({ kind }) => kind)).toEqual(['build', 'health', 'play', 'dice']);
  });

  test('counts the pips exactly, and tells them to the nearest', () => {
    const { table, luck } = newRun(START).stage.fight;
    expect(luck.a).toEqual({ dice: 6, sixthsOver: table.hand.reduce((total, { face }) => total + 6 * face - 21, 0) });
    expect(luckText({ a: { dice: 9, sixthsOver: 45 }, b: { dice: 8, sixthsOver: -12 } })).toMatch(
      /kind.*you rolled 8 pips above.*champion 2 pips below/,
    );
    expect(luckText({ a: { dice: 9, sixthsOver: 5 }, b: { dice: 8, sixthsOver: -2 } })).toMatch(
      /rolled 1 pip above average.*champion about average/,
    );
  });
});
