import fc from 'fast-check';
import { range } from '../../../../../renderer/core/lists';
import {
  isCleared,
  isStuck,
  isUseful,
  shoot,
  usefulShots,
} from '../../../../../renderer/games/dragon-boom/common/rules/board';
import { decodeBoard, encodeBoard } from '../../../../../renderer/games/dragon-boom/common/rules/board-code';
import { slotAt } from '../../../../../renderer/games/dragon-boom/common/rules/ring';
import { Round } from '../../../../../renderer/games/dragon-boom/common/rules/round';
import { fewestShots } from '../../../../../renderer/games/dragon-boom/common/rules/solver';
import { anyBoardWith, drawn, PIECE_KINDS } from './boards';

const board = (...rows) => drawn(rows.join('\n'));
const fire = (from, edge, lane) => shoot(from, slotAt(from.size, edge, lane));
const grid = ({ balloons }) => balloons.map((colour) => colour ?? '.').join('');

test('a mirror turns a dart from either side, and the chain follows it round', () => {
  const start = board('. . .', '. . R . .', 'R R / G G', '. . G . .', '. . .');
  expect(fire(start, 'left', 1).shot).toMatchObject({ kind: 'burst', cells: [3, 1] });
  expect(fire(start, 'right', 1).shot).toMatchObject({ kind: 'burst', cells: [5, 7] });
  expect(fire(start, 'left', 1).board.pieces).toEqual(start.pieces);
});

test('a chain that mirrors bring back to itself bursts each balloon once', () => {
  const start = board('. . .', '. . / \\ .', 'R R RR / .', '. . R . .', '. . .');
  const { shot, board: after } = fire(start, 'left', 1);
  expect([shot.cells, grid(after)]).toEqual([[3, 4], '....R..R.']);
});

test('an inner balloon takes the place of the one round it, and the chain goes on past', () => {
  const start = board('. G .', 'R R RG R .', '. . . . .', '. . . . .', '. . .');
  expect(fire(start, 'top', 1).shot.kind).toBe('mismatch');
  const peeled = fire(start, 'left', 0).board;
  expect(grid(peeled)).toBe('.G.......');
  expect(isCleared(fire(peeled, 'top', 1).board)).toBe(true);
});

test('a lantern dyes one dart, and putting it out is a useful shot that bursts nothing', () => {
  const start = board('B . .', 'R g R . .', '. . . . .', '. . . . .', '. . .');
  expect(fire(start, 'left', 0).shot).toMatchObject({ kind: 'mismatch', dart: 'G', balloon: 'R' });
  expect(isStuck(start)).toBe(false);
  expect(fewestShots(start)).toEqual([slotAt(3, 'top', 0), slotAt(3, 'left', 0)]);
});

test('a firecracker bursts the four beside it, sets off the next, and takes only an outer balloon', () => {
  const start = board('Y . .', '. * * GB .', '. R B Y .', '. R B Y .', '. . .');
  const { shot, board: after } = fire(start, 'top', 0);
  expect([shot.kind, grid(after), after.pieces.filter(Boolean)]).toEqual(['blast', '..B..YRBY', []]);
});

describe('above a fan', () => {
  const start = board('. . .', 'R R . . .', '. GB Y . .', 'B ^ . . .', '. . .');

  test('balloons rise into a gap, with what they hold, and those beside them stay', () => {
    const { board: after, rises } = fire(start, 'left', 0);
    expect([grid(after), after.pieces[0], rises]).toEqual(['G...Y....', start.pieces[3], [{ from: 3, to: 0 }]]);
  });

  test('they stay put once a dart has stopped it', () => {
    expect(grid(fire(fire(start, 'left', 2).board, 'left', 0).board)).toBe('...GY....');
  });

  test('they rise into the place of a firecracker that sheltered them', () => {
    expect(
      grid(
        fire(board('R . . .', '. * . . . .', '. R . . . .', '. G . . . .', '. ^ . . . .', '. . . .'), 'top', 0).board,
      ),
    ).toBe('G...............');
  });
});

describe.each([...PIECE_KINDS.map((kind) => [kind]), PIECE_KINDS].map((kinds) => [kinds.join(', '), kinds]))(
  'with %s',
  (_, kinds) => {
    test('the scene’s collisions agree with the rules, however fast darts are fired', () => {
      let lively = 0;
      fc.assert(
        fc.property(
          anyBoardWith(...kinds),
          fc.array(fc.nat(), { minLength: 8 }),
          fc.nat(300),
          (start, picks, gapMs) => {
            const expected = [];
            let now = start;
            for (const pick of picks) {
              // Mostly good shots, so that a round goes deep.
              const options =
                pick % 8 ? usefulShots(now) : range(4 * now.size).flatMap((slot) => shoot(now, slot) ?? []);
              if (isCleared(now) || isStuck(now) || expected.at(-1)?.shot.kind === 'mismatch') break;
              expected.push(options[(pick >> 3) % options.length]);
              now = expected.at(-1).board;
            }

            const round = new Round(start, Infinity);
            const events = expected.flatMap(({ shot }, place) => {
              round.aim.moveTo(shot.slot);
              return round.fireAt(place * gapMs);
            });
            events.push(...round.advanceTo(expected.length * (gapMs + 2000)));
            expect(events.flatMap(({ shot }) => shot ?? [])).toEqual(expected.map(({ shot }) => shot));
            expect(round.board).toEqual(now);
            if (expected.some(({ shot }) => isUseful(shot))) lively++;
          },
        ),
        { numRuns: 120 },
      );
      expect(lively).toBeGreaterThan(60);
    });

    test('a code comes back as the same board', () => {
      fc.assert(
        fc.property(anyBoardWith(...kinds), (any) => expect(decodeBoard(encodeBoard(any).toLowerCase())).toEqual(any)),
      );
    });
  },
);

test('par with pieces agrees with trying every dart in every order', () => {
  const exhaustivePar = (from, known) => {
    const key = JSON.stringify(from);
    if (isCleared(from)) return 0;
    if (!known.has(key)) {
      const landings = range(12)
        .flatMap((slot) => shoot(from, slot) ?? [])
        .filter(({ shot }) => shot.kind !== 'mismatch');
      known.set(key, 1 + Math.min(...landings.map((landing) => exhaustivePar(landing.board, known))));
    }
    return known.get(key);
  };
  fc.assert(
    fc.property(
      anyBoardWith(...PIECE_KINDS).filter(({ size }) => size === 3),
      (any) => expect(fewestShots(any)?.length ?? Infinity).toBe(exhaustivePar(any, new Map())),
    ),
  );
});

test('a code with every piece keeps its meaning, and is refused with any one character changed', () => {
  const code = 'P-2KHAVD-EJJEDE-H5A1EM-5';
  expect(decodeBoard(code)).toEqual(board('R . G', 'B / RG y .', '. \\ * B Y', '. G . ^ .', '. B .'));
  const slips = [...code].flatMap((_, place) =>
    [...'0123456789ABCDEFGHJKMNPQRSTVWXYZ'].map((other) => code.slice(0, place) + other + code.slice(place + 1)),
  );
  expect(slips.filter((slip) => slip !== code && decodeBoard(slip))).toEqual([]);
});
