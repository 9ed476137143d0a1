import fc from 'fast-check';
import { range } from '../../../../../renderer/core/lists';
import { LEVELS } from '../../../../../renderer/games/dragon-boom/common/content/levels';
import { isCleared, shoot } from '../../../../../renderer/games/dragon-boom/common/rules/board';
import { decodeBoard, encodeBoard } from '../../../../../renderer/games/dragon-boom/common/rules/board-code';
import { clearsByCircling } from '../../../../../renderer/games/dragon-boom/common/rules/fairness';
import { fewestShots } from '../../../../../renderer/games/dragon-boom/common/rules/solver';
import { anyPuzzle, puzzleOf } from './boards';

test('every solution clears its board within two thirds of the timer, at a person’s pace', () => {
  fc.assert(
    fc.property(anyPuzzle, ({ level, board: start, solution }) => {
      let [board, reticle, ms] = [start, 0, 0];
      for (const slot of solution) {
        const apart = Math.abs(slot - reticle);
        ms += 150 * Math.min(apart, 4 * level.size - apart) + 600;
        const landing = shoot(board, slot);
        expect(landing.shot.kind).toBe('burst');
        [board, reticle] = [landing.board, slot];
      }
      expect(isCleared(board)).toBe(true);
      expect(3 * ms).toBeLessThanOrEqual(2000 * level.seconds);
    }),
    { numRuns: 500 },
  );
});

test('every board is full, uses all its colours and needs more than N shots', () => {
  fc.assert(
    fc.property(anyPuzzle, ({ level, board }) => {
      expect([...board.balloons, ...board.darts]).not.toContain(null);
      expect(new Set(board.balloons).size).toBe(level.colours);
      expect(fewestShots(board).length).toBeGreaterThan(level.size);
    }),
    { numRuns: 60 },
  );
});

test.each(['medium', 'hard'])('circling and firing whatever matches fails on all %s boards', (name) => {
  const cleared = range(200).filter((seed) => clearsByCircling(puzzleOf(LEVELS[name], seed).board));
  expect(cleared).toEqual([]);
});

test('circling does clear some Easy boards, which are not held to that', () => {
  expect(range(200).some((seed) => clearsByCircling(puzzleOf(LEVELS.easy, seed).board))).toBe(true);
});

describe('board codes', () => {
  test('come back as the same board, whatever the case and spacing', () => {
    fc.assert(
      fc.property(anyPuzzle, ({ board }) => {
        expect(decodeBoard(` ${encodeBoard(board).toLowerCase().replaceAll('-', ' ')} `)).toEqual(board);
      }),
    );
  });

  test('are refused with any one character changed, dropped or swapped with the next', () => {
    for (const level of Object.values(LEVELS)) {
      const code = encodeBoard(puzzleOf(level, 1).board).replaceAll('-', '');
      const slips = range(code.length).flatMap((place) => [
        ...[...'0123456789ABCDEFGHJKMNPQRSTVWXYZ', ''].map(
          (other) => code.slice(0, place) + other + code.slice(place + 1),
        ),
        code.slice(0, place) + code.charAt(place + 1) + code[place] + code.slice(place + 2),
      ]);
      expect(slips.filter((slip) => slip !== code && decodeBoard(slip))).toEqual([]);
    }
  });

  test('keep their meaning', () => {
    expect(decodeBoard('H-JNCJN4-ZS5B80-TANGGB-H8CZFN-EZXP').balloons.join('')).toBe(
      'BGGGGGBGRBBBBGRYYYBGRBBBYGRRRRYGRBBB',
    );
  });
});
