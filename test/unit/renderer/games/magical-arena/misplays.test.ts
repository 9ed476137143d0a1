import { range, sum } from '../../../../../renderer/core/lists';
import { TurnSession } from '../../../../../renderer/core/turn-session';
import { slipAfter } from '../../../../../renderer/games/magical-arena/modes/ascent/bots/review';
import { reviewedAscent } from '../../../../../renderer/games/magical-arena/modes/ascent/mode';
import { fightOf, movesOf } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/moves';
import { afterMove, newRun } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/run';
import { climb } from '../../../../../renderer/games/magical-arena/modes/ascent/schema';
import { misplayText } from '../../../../../renderer/games/magical-arena/modes/ascent/text/review';
import { fightWith, PLACING, START } from './support';

const SWAPPED = { type: 'place', strike: 1, guard: 0 };
const highSwing = (more) => fightWith(['high-swing'], [1, 6], { toCome: 0, attackDie: 6, ...more });

test('a misplay is told by the wounds that were dealt and taken, and a sound hand has none', () => {
  expect(misplayText(slipAfter(null, highSwing(), [PLACING]).worst)).toBe(
    'In exchange 2 you dealt 0 and took 74. Laid another way, the same dice deal 30 and take 0.',
  );
  expect(slipAfter(null, highSwing(), [SWAPPED])).toBeNull();
});

test('the worst of a fight is kept, unless a later one was a needless fall', () => {
  const earlier = { worst: { cost: 500 }, costOfAll: 500 };
  expect(slipAfter(earlier, highSwing(), [PLACING]).worst).toBe(earlier.worst);
  expect(misplayText(slipAfter(earlier, highSwing({ wounds: 98 }), [PLACING]).worst)).toBe(
    'In exchange 2 you dealt 0, took 2 and fell. Laid another way, the same dice deal 30, take 0 and leave you standing.',
  );
});

test('a kill that took no wound is never faulted, even where a softer one would have healed', () => {
  const fight = fightWith([], [6, 4], { toCome: 0, foeWounds: 300 - 18 });
  expect(slipAfter(null, fight, [PLACING])).toEqual({ worst: null, costOfAll: 6 });
});

test('wounds that were traded for damage are not called a misplay', () => {
  const fight = fightWith([], [6, 1], { toCome: 0 });
  expect([PLACING, SWAPPED].map((placing) => slipAfter(null, fight, [placing])?.worst ?? null)).toEqual([null, null]);
});

test('both ways through a misplayed hand come true when they are played', () => {
  let found = 0;
  for (const seed of range(12)) {
    const session = new TurnSession(reviewedAscent, { run: newRun({ ...START, seed }), slip: null });
    session.send(PLACING);
    session.send(movesOf(session.state.run).find(({ type }) => type === 'reroll'));
    const from = session.state.run;
    for (const _ of range(2)) session.send(PLACING);
    const worst = session.state.slip?.worst;
    if (!worst) continue;
    found++;
    // Only what was laid after the reroll can be compared.
    expect(worst.round).toBe(2);
    for (const { steps } of [worst.made, worst.better]) {
      let run = from;
      for (const { strike, guard } of steps) {
        const faces = run.stage.fight.table.hand.map(({ face }) => face);
        const first = faces.indexOf(strike);
        run = afterMove(run, { type: 'place', strike: first, guard: faces.with(first, 0).indexOf(guard) });
      }
      const lostBy = (side) => fightOf(from)[side].health - fightOf(run)[side].health;
      expect([lostBy('foe'), lostBy('you')]).toEqual(
        ['dealt', 'taken'].map((key) => sum(steps.map((step) => step[key]))),
      );
    }
    expect(climb.parse(JSON.parse(JSON.stringify(session.snapshot))).slip).toEqual(session.state.slip);
  }
  expect(found).toBeGreaterThan(2);
});

test('a stored review that cannot be read costs nothing of its climb', () => {
  const run = newRun(START);
  expect(climb.parse({ run, slip: { round: 3, cost: 17 } })).toEqual({ run, slip: null });
});
