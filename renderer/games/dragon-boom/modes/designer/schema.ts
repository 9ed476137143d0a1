import * as z from 'zod/mini';
import { text, whole } from '../../../../core/schemas';
import { PUZZLE_SIZES } from '../../common/rules/board-code';
import { type Board, COLOURS } from '../../common/rules/board-parts';
import { puzzle } from '../../common/schema';
import { hasCode } from './rules/painting';

export const LONGEST_TITLE = 40;

const colour = z.enum(COLOURS);
const piece = z.union([
  z.object({ kind: z.literal('mirror'), slant: z.enum(['/', '\\']) }),
  z.object({ kind: z.enum(['lantern', 'inner']), colour }),
  z.object({ kind: z.enum(['firecracker', 'fan']) }),
]);

function isWhole({ size, balloons, pieces, darts }: Board): boolean {
  const hasItsCell = pieces.every((each, cell) => !each || (each.kind === 'inner') === Boolean(balloons[cell]));
  const fits = balloons.length === size ** 2 && pieces.length === size ** 2 && darts.length === 4 * size;
  return PUZZLE_SIZES.includes(size) && fits && hasItsCell;
}

/** Spelt out, since no code describes a draft that has no balloon yet, or a gap above a fan. */
const board: z.ZodMiniType<Board> = z
  .object({
    size: z.int(),
    balloons: z.array(z.nullable(colour)),
    pieces: z.array(z.nullable(piece)),
    darts: z.array(z.nullable(colour)),
  })
  .check(z.refine(isWhole, { abort: true }));

const shelved = z
  .object({
    id: whole(1),
    title: text(LONGEST_TITLE),
    maker: z.enum(['player', 'friend']),
    board,
    /** Null for a draft: one that the solver has not found a way to win. */
    par: z.nullable(whole(1)),
    /** Null until it is cleared. */
    stars: z.nullable(whole(0, 3)),
    attempt: z.nullable(puzzle),
  })
  .check(z.refine((each) => each.par === null || hasCode(each.board)));

/** The newest is first. */
export const shelf = z.object({ boards: z.array(shelved) });

export type Shelved = z.infer<typeof shelved>;
export type Shelf = z.infer<typeof shelf>;
