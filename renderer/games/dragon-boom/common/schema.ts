import * as z from 'zod/mini';
import { count } from '../../../core/schemas';
import { decodeBoard } from './rules/board-code';

export const code = z.string().check(z.refine((text) => decodeBoard(text) !== null, { abort: true }));

/** Any board with no clock. It is `shown` if "Show the solution" fired any of its shots. */
export const puzzle = z.object({ code, shots: z.array(count), undone: z.array(count), shown: z.boolean() });

export type PuzzleSnapshot = z.infer<typeof puzzle>;
