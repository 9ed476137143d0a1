import * as z from 'zod/mini';
import { jsonFormat, upgradeFrom } from '../../core/formats';
import { count, whole } from '../../core/schemas';
import { TONES } from './rules/lines';

const stock = z.array(z.object({ item: z.string(), count: whole(1) }));

const snapshotV1 = z.object({
  room: z.string(),
  cameFrom: z.nullable(z.string()),
  health: whole(0, 100),
  pack: stock,
  wielded: z.nullable(z.string()),
  marks: z.array(z.string()),
  /** The items that lie in each room, where they differ from the world's files. */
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

const patrolV2 = z.object({
  room: z.string(),
  step: count,
  health: whole(1),
  heading: z.nullable(z.string()),
  pause: count,
  lastKnown: z.nullable(z.object({ room: z.string(), clock: count, how: z.enum(['seen', 'heard']) })),
  knownRooms: z.array(z.string()),
});

const snapshotV2 = z.extend(snapshotV1, {
  contents: z.array(z.tuple([z.string(), stock])),
  patrols: z.array(z.tuple([z.string(), patrolV2])),
  timers: z.array(z.object({ key: z.string(), turnsLeft: whole(1) })),
  hiding: z.nullable(z.string()),
  clock: count,
});

const patrol = z.extend(patrolV2, { chase: z.nullable(count), from: z.nullable(z.string()) });
const snapshotSchema = z.extend(snapshotV2, { patrols: z.array(z.tuple([z.string(), patrol])) });

/** Version 3 has the same snapshot as version 2. No guard gave chase in either. */
function snapshotFromV3(old: z.infer<typeof snapshotV2>): Snapshot {
  return { ...old, patrols: old.patrols.map(([id, each]) => [id, { ...each, chase: null, from: null }]) };
}

function snapshotFromV1(old: z.infer<typeof snapshotV1>): z.infer<typeof snapshotV2> {
  return { ...old, contents: [], patrols: [], timers: [], hiding: null, clock: 0 };
}

const tallySchema = z.object({ hints: z.array(z.tuple([z.string(), count])), undos: count });

const saveV1 = z.object({ roomName: z.string(), state: snapshotV1, tally: tallySchema });
const savedAt = z.iso.datetime();
/** Tells one attempt at a world from another. Null where that was not recorded. */
const run = z.nullable(z.string());

const stocks = z.array(z.tuple([z.string(), stock]));
const origins = z.object({ rooms: stocks, containers: stocks });
const UNRECORDED = { run: null, origins: { rooms: [], containers: [] } };

/** `origins` is empty where it was not recorded. Version 2 also stored a sample of the world's names, which is dropped. */
const saveV2 = z.extend(saveV1, { state: snapshotV2, run, origins });
/** Of what is carried, so that an item can be named after its world has dropped it. */
const itemNames = z.array(z.tuple([z.string(), z.string()]));

/** Only a copy of an earlier save comes with its time. */
export const saveSchema = z.extend(saveV2, { state: snapshotSchema, itemNames, savedAt: z.optional(savedAt) });

export const saveFormat = jsonFormat(
  z.extend(saveSchema, { savedAt }),
  upgradeFrom(z.extend(saveV1, { savedAt }), (old) => ({ ...old, state: snapshotFromV1(old.state), ...UNRECORDED })),
  upgradeFrom(z.extend(saveV2, { savedAt }), (old) => ({ ...old, itemNames: [] })),
  upgradeFrom(z.extend(saveV2, { itemNames, savedAt }), (old) => ({ ...old, state: snapshotFromV3(old.state) })),
);

const resumeV1 = z.extend(saveV1, { earlier: z.array(snapshotV1) });
const resumeV2 = z.extend(saveV2, {
  /** The states before it, newest first, for undo. */
  earlier: z.array(snapshotV2),
  transcript: z.array(z.object({ tone: z.enum(TONES), text: z.string() })),
  /** The lines that Up recalls, newest first. */
  typed: z.array(z.string()),
});

export const resumeFormat = jsonFormat(
  z.extend(resumeV2, { state: snapshotSchema, earlier: z.array(snapshotSchema), itemNames }),
  upgradeFrom(resumeV1, (old) => ({
    ...old,
    state: snapshotFromV1(old.state),
    earlier: old.earlier.map(snapshotFromV1),
    ...UNRECORDED,
    transcript: [],
    typed: [],
  })),
  upgradeFrom(resumeV2, (old) => ({ ...old, itemNames: [] })),
  upgradeFrom(z.extend(resumeV2, { itemNames }), (old) => ({
    ...old,
    state: snapshotFromV3(old.state),
    earlier: old.earlier.map(snapshotFromV3),
  })),
);

/** A game in progress as a save. */
export function saveIn({ roomName, state, tally, run, origins, itemNames }: Resume): Save {
  return { roomName, state, tally, run, origins, itemNames };
}

const placeV1 = z.object({ world: z.string(), roomName: z.string() });
const progressV1 = z.object({
  leftOff: z.nullable(placeV1),
  bestRuns: z.array(z.object({ world: z.string(), title: z.string(), rank: z.string(), score: z.number() })),
});
/** Of something that there is to find: which have been found, and how many there are. */
const finds = z.object({ found: z.array(z.string()), of: count });
/** What all the wins in one world add up to. Records shows it without reading the world. */
const feats = z.object({
  world: z.string(),
  endings: finds,
  loot: finds,
  challenges: z.array(z.object({ name: z.string(), text: z.string(), met: z.boolean() })),
});
const progress = z.extend(progressV1, {
  leftOff: z.nullable(z.extend(placeV1, { dead: z.boolean() })),
  feats: z.array(feats),
});

export type Snapshot = z.infer<typeof snapshotSchema>;
export type Origins = z.infer<typeof origins>;
export type Save = z.infer<typeof saveSchema>;
export type Resume = z.infer<typeof resumeFormat.schema>;
export type Feats = z.infer<typeof feats>;
export type ThiefProgress = z.infer<typeof progress>;

export const progressFormat = jsonFormat(
  progress,
  upgradeFrom(progressV1, (old) => ({ ...old, leftOff: old.leftOff && { ...old.leftOff, dead: false }, feats: [] })),
);
