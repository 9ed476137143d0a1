import * as z from 'zod/mini';
import { whole } from '../../../../core/schemas';
import { puzzle } from '../../common/schema';

const boardNumber = z.string().check(z.regex(/^[1-9]\d*$/));

export const road = z.object({
  /** Every cleared board is here, even with none. */
  stars: z.record(boardNumber, whole(0, 3)),
  attempts: z.record(boardNumber, puzzle),
  lastBoard: whole(1),
});

export type RoadProgress = z.infer<typeof road>;
