import * as z from 'zod/mini';
import { count, whole } from '../../../core/schemas';

const stock = z.array(z.object({ item: z.string(), count: whole(1) }));

const snapshotSchema = z.object({
  room: z.string(),
  cameFrom: z.nullable(z.string()),
  health: whole(0, 100),
  pack: stock,
  wielded: z.nullable(z.string()),
  marks: z.array(z.string()),
  floors: z.array(z.tuple([z.string(), stock])),
  foes: z.array(z.tuple([z.string(), z.array(z.object({ id: z.string(), health: whole(1) }))])),
  puzzle: z.nullable(z.string()),
  wrongAnswers: count,
  failedHere: z.boolean(),
  alarm: count,
  highestAlarm: count,
  fights: count,
  journal: z.array(z.object({ title: z.string(), text: z.string() })),
  turns: count,
  outcome: z.enum(['playing', 'won', 'dead']),
});

const tallySchema = z.object({ hints: z.array(z.tuple([z.string(), count])), undos: count });

export const saveSchema = z.object({ roomName: z.string(), state: snapshotSchema, tally: tallySchema });

/** A save, with the states before it, newest first, for undo. */
export const resumeSchema = z.extend(saveSchema, { earlier: z.array(snapshotSchema) });

export const thiefProgressSchema = z.object({
  leftOff: z.nullable(z.object({ world: z.string(), roomName: z.string() })),
  bestRuns: z.array(z.object({ world: z.string(), title: z.string(), rank: z.string(), score: z.number() })),
});

export type Snapshot = z.infer<typeof snapshotSchema>;
export type Save = z.infer<typeof saveSchema>;
export type Resume = z.infer<typeof resumeSchema>;
export type ThiefProgress = z.infer<typeof thiefProgressSchema>;
