import fc from 'fast-check';
import { sum } from '../../../../../renderer/core/lists';
import { forecastOf } from '../../../../../renderer/games/magical-arena/modes/ascent/bots/forecast';
import { FOE_IDS } from '../../../../../renderer/games/magical-arena/modes/ascent/content/champions';
import { RELIC_IDS } from '../../../../../renderer/games/magical-arena/modes/ascent/content/relics';
import { TWIST_IDS } from '../../../../../renderer/games/magical-arena/modes/ascent/content/twists';
import { outlookOf, previewOf } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/layout';
import { reckoningOf } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/reckoning';
import { newRun } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/run';
import { TowerFight } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/tower-fight';
import { NO_SEQUELS } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/traits';
import {
  asidesOf,
  commitText,
  lessonFor,
  reckoningText,
} from '../../../../../renderer/games/magical-arena/modes/ascent/text/fight';
import {
  facesText,
  forecastText,
  forgingText,
} from '../../../../../renderer/games/magical-arena/modes/ascent/text/stops';
import { fightWith, PLACING, START } from './support';

describe('a preview', () => {
  test.each(Object.keys(NO_SEQUELS))('tells of a trait’s %s', (sequel) => {
    // Thorns need a block, and a drain needs a wound.
    const { matchup, snapshot } = fightWith([], [3, 6, 1, 1], { attackDie: sequel === 'thorns' ? 1 : 5 });
    const asidesWith = (traits) => asidesOf(previewOf(new TowerFight({ ...matchup, traits }, snapshot), PLACING, 10));
    expect(asidesWith([])).toEqual([]);
    expect(asidesWith([{ sequels: [['always', sequel, 1]] }])).not.toEqual([]);
  });

  test('gives the Toll Keeper’s tax and refund, and takes no more than the purse holds by then', () => {
    const fight = fightWith(['toll-keeper'], [6, 6, 5, 5, 1, 2], { toCome: 2, attackDie: 1 });
    expect(outlookOf(fight, [0, 1, 2, 3, 4, 5], 4).previews.map(asidesOf)).toEqual([
      ['gold −3'],
      ['gold −1'],
      ['gold +3'],
    ]);
  });

  test('tells of fury, and of a stat that falls only while it can', () => {
    const [rusted, furious] = [
      fightWith(['vial-of-rust'], [1, 6, 1, 6]),
      fightWith([], [1, 6], { toCome: 0, round: 9 }),
    ];
    expect(outlookOf(rusted, [0, 1, 2, 3]).previews.map(asidesOf)).toEqual([
      ['its attack −1', 'its strength −1'],
      ['its attack −1'],
    ]);
    expect(asidesOf(previewOf(furious, PLACING, 0))).toEqual(['its attack +1']);
  });

  test('makes Commit say so when it is a fall', () => {
    const textWith = (wounds, layout) => commitText(outlookOf(fightWith([], [1, 1, 1, 1], { wounds }), layout));
    expect([textWith(0, [0, 1, 2, 3]), textWith(0, [0, 1, null, null]), textWith(90, [0, 1, 2, 3])]).toEqual([
      'Commit',
      'Commit 1',
      'Commit anyway',
    ]);
  });
});

test('the first hand is taught a die at a time', () => {
  const fight = fightWith([], [1, 1, 1, 1], { round: 1 });
  const lessonAfter = (laid) => {
    const layout = [0, 1, 2, 3].map((die) => (die < laid ? die : null));
    return lessonFor(fight, outlookOf(fight, layout), layout);
  };
  expect([0, 1, 2, 4].map(lessonAfter)).toEqual(
    ['to strike with', 'to guard with', 'twist', 'Commit'].map((words) => expect.stringContaining(words)),
  );
});

describe('what a die counts for', () => {
  test('is accounted for, part by part', () => {
    const fight = fightWith(['lucky-seven', 'opening'], [4, 3, 1, 1], { edge: 2 });
    expect(
      reckoningText('strike', fight.foresee(PLACING).yours.attackRoll, reckoningOf(fight, PLACING, 'strike')),
    ).toBe('Strike 4 counts 18: +2 carried, +3 Lucky Seven, ×2 Opening.');
  });

  test('is what its parts come to, whatever is in force', () => {
    const check = (relics, foe, twist, faces, edge, brace) => {
      const fight = fightWith([...relics, foe, twist], faces, { toCome: 0, edge, brace });
      const { yours, theirs } = fight.foresee(PLACING);
      const totals = ['strike', 'defence', 'attack', 'guard'].map((role) => {
        const { face, carried, added, doubledBy, voidedBy } = reckoningOf(fight, PLACING, role);
        return voidedBy ? 0 : Math.max(0, face + carried + sum(added.map(({ pips }) => pips))) * 2 ** doubledBy.length;
      });
      expect(totals).toEqual([yours.attackRoll, yours.defenceRoll, theirs.attackRoll, theirs.defenceRoll]);
    };
    const faces = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 3, maxLength: 3 });
    const carried = fc.integer({ min: -2, max: 5 });
    const [foes, twists] = [fc.constantFrom(...FOE_IDS), fc.constantFrom(...TWIST_IDS)];
    fc.assert(fc.property(fc.subarray(RELIC_IDS), foes, twists, faces, carried, carried, check), {
      seed: 1,
      numRuns: 300,
    });
  });
});

describe('between fights', () => {
  test('three ways to one champion are forecast apart, by what each would do for the climber', () => {
    const hurt = { ...newRun(START), floor: 2, wounds: 72 };
    const [rest, forge, door] = ['rest', 'forge', 'event'].map((stop) =>
      forecastOf(hurt, { stop, champion: 'moss-troll' }),
    );
    expect(rest.healthLeft).toBeGreaterThan(door.healthLeft);
    expect(Math.min(rest.wins, forge.wins)).toBeGreaterThan(door.wins);
    expect(forecastText({ stop: 'rest' }, { fights: 20, wins: 17, healthLeft: 31 })).toBe(
      'Rested and well played: 17 wins in 20, with about 31 health left.',
    );
  });

  test('the forge says what temper does', () => {
    expect(forgingText(newRun(START), 'health')).toMatch(
      /^Temper 0 → 1\. After a wound, your next strike counts 2 more/,
    );
  });
});

test('a recut gives the chances of both its faces, before and after', () => {
  expect(facesText(newRun(START), { from: 1, to: 3, faces: 4 })).toBe('Chance of a 1: 17% → 6%. Of a 3: 17% → 28%.');
});
