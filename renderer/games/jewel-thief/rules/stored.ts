import * as z from 'zod';

const count = z.int().min(0);
const stock = z.array(z.object({ item: z.string(), count: count.min(1) }));

const snapshotSchema = z.object({
  room: z.string(),
  cameFrom: z.string().nullable(),
  health: count.max(100),
  pack: stock,
  wielded: z.string().nullable(),
  marks: z.array(z.string()),
  floors: z.array(z.tuple([z.string(), stock])),
  foes: z.array(z.tuple([z.string(), z.array(z.object({ id: z.string(), health: count.min(1) }))])),
  puzzle: z.string().nullable(),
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
export const resumeSchema = saveSchema.extend({ earlier: z.array(snapshotSchema) });

export const thiefProgressSchema = z.object({
  leftOff: z.object({ world: z.string(), roomName: z.string() }).nullable(),
  bestRuns: z.array(z.object({ world: z.string(), title: z.string(), rank: z.string(), score: z.number() })),
});

export type Snapshot = z.infer<typeof snapshotSchema>;
export type Save = z.infer<typeof saveSchema>;
export type Resume = z.infer<typeof resumeSchema>;
