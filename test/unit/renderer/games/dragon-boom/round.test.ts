import fc from 'fast-check';
import { Aim } from '../../../../../renderer/games/dragon-boom/common/rules/aim';
import { isCleared, shoot } from '../../../../../renderer/games/dragon-boom/common/rules/board';
import { Round } from '../../../../../renderer/games/dragon-boom/common/rules/round';
import { anyPuzzle, drawn } from './boards';

function play(round, slots, gapMs, frameMs) {
  const events = [];
  let frame = 0;
  const framesUntil = (ms) => {
    for (; frame <= ms; frame += frameMs) events.push(...round.advanceTo(frame));
  };
  for (const [place, slot] of slots.entries()) {
    framesUntil(place * gapMs);
    round.aim.moveTo(slot);
    events.push(...round.fireAt(place * gapMs));
  }
  framesUntil(slots.length * (gapMs + 500) + frameMs);
  return events.filter(({ type }) => type === 'landed').map(({ shot }) => shot);
}

const pace = [fc.integer({ min: 0, max: 400 }), fc.integer({ min: 3, max: 500 })];

test('flying darts win with a generated solution, at any pace and frame rate', () => {
  fc.assert(
    fc.property(anyPuzzle, ...pace, ({ board, solution }, gapMs, frameMs) => {
      const round = new Round(board, 60_000);
      play(round, solution, gapMs, frameMs);
      expect(round.result.outcome.kind).toBe('cleared');
    }),
  );
});

test('bounding boxes agree with the rules, shot for shot and in the order fired', () => {
  fc.assert(
    fc.property(
      anyPuzzle,
      fc.nat(8),
      fc.array(fc.nat(15), { minLength: 1 }),
      ...pace,
      (puzzle, good, wild, gapMs, frameMs) => {
        const slots = [...puzzle.solution.slice(0, good), ...wild];
        const round = new Round(puzzle.board, 60_000);
        const landed = play(round, slots, gapMs, frameMs);

        let { board } = puzzle;
        const expected = [];
        for (const slot of slots) {
          const landing = shoot(board, slot);
          if (!landing) continue;
          board = landing.board;
          expected.push(landing.shot);
          if (landing.shot.kind === 'mismatch' || isCleared(board)) break;
        }
        expect(landed).toEqual(
          round.result?.outcome.kind === 'out-of-darts' ? expected.slice(0, landed.length) : expected,
        );
      },
    ),
    { numRuns: 300 },
  );
});

const lastBalloon = drawn('R .\n. . . .\n. R . .\n. .');

test('a dart fired before 00:00 counts, and one fired at 00:00 does not', () => {
  const [early, late] = [new Round(lastBalloon, 1000), new Round(lastBalloon, 1000)];
  early.fireAt(999);
  late.fireAt(1000);
  for (const round of [early, late]) round.advanceTo(2000);
  expect([early.result.outcome.kind, late.result.outcome.kind]).toEqual(['cleared', 'time-up']);
});

test('a dead board is lost as soon as the last dart lands', () => {
  const round = new Round(drawn('R R\n. R G .\n. . . .\n. .'), 60_000);
  round.fireAt(0);
  round.advanceTo(300);
  expect(round.result.outcome).toMatchObject({ kind: 'out-of-darts', shot: { slot: 0 } });
});

test('the reticle and darts draw themselves through a painter', () => {
  const round = new Round(lastBalloon, 60_000);
  round.fireAt(0);
  round.advanceTo(40);
  const painter = { reticle: jest.fn(), flyingDart: jest.fn() };
  for (const entity of round.entities) entity.draw(painter);
  expect(painter.reticle).toHaveBeenCalledWith(0, { x: 0.5, y: -0.48 });
  expect(painter.flyingDart).toHaveBeenCalledWith(0, 'R', { x: 0.5, y: expect.closeTo(0.24) }, { x: 0, y: 1 });
});

test.each([
  [0, { right: 'clockwise', left: 'counterClockwise', down: 'counterClockwise', up: null }],
  [1, { right: 'clockwise', left: 'counterClockwise', down: null, up: null }],
  [3, { right: 'clockwise', down: 'clockwise', left: 'counterClockwise', up: null }],
  [9, { left: 'clockwise', right: 'counterClockwise', down: null, up: null }],
])('from slot %i, each arrow leads the way it points', (slot, turns) => {
  const aim = new Aim(4, slot);
  expect(Object.fromEntries(Object.keys(turns).map((arrow) => [arrow, aim.turnFor(arrow)]))).toEqual(turns);
});
