import type * as z from 'zod/mini';
import { type Loss, type Salvage, salvaged } from './salvage';
import { whole } from './schemas';

/** Takes the data of one released version to the next. */
export interface Upgrade<Old = unknown> {
  released: z.ZodMiniType<Old>;
  toNext(old: Old): unknown;
  /** The fields that it takes away, as they were in a new file. */
  dropped: object;
}

export function upgradeFrom<Old>(released: z.ZodMiniType<Old>, toNext: (old: Old) => unknown, dropped = {}): Upgrade {
  return { released, toNext, dropped };
}

/** How a version number and its data are written down. `read` must understand every released version. */
export interface Notation<T> {
  write(version: number, value: T): string;
  read(text: string): { version: number; data?: unknown };
}

/** How one kind of value is kept as text. */
export interface Format<T> {
  version: number;
  schema: z.ZodMiniType<T>;
  encode(value: T): string;
  /** The value in today's shape, and the version that it was found in. Throws for anything that no release wrote. */
  decode(text: string): { value: T; version: number };
  /** The same for a text that has bad values, which are left out or taken from a sound `earlier` one. */
  salvage(text: string, how: Salvage, earlier?: string): { value: T; losses: Loss[] };
}

export class NewerFormat extends Error {}

/** The first upgrade starts from version 1, and each one raises today's version by one. */
export function formatIn<T>(notation: Notation<T>, schema: z.ZodMiniType<T>, ...upgrades: Upgrade[]): Format<T> {
  const today = upgrades.length + 1;
  const read = (text: string): { version: number; data?: unknown } => {
    const found = notation.read(text);
    if (whole(1).parse(found.version) > today) throw new NewerFormat();
    return found;
  };
  const upgraded = (data: unknown, version: number): T =>
    schema.parse(upgrades.slice(version - 1).reduce((older, step) => step.toNext(step.released.parse(older)), data));
  return {
    version: today,
    schema,
    encode: (value) => notation.write(today, value),
    decode(text) {
      const { version, data } = read(text);
      return { value: upgraded(data, version), version };
    },
    salvage(text, how, earlier) {
      const [{ version, data }, before] = [read(text), earlier === undefined ? undefined : read(earlier)];
      const steps = upgrades.slice(version - 1);
      const initial = Array.isArray(how.initial)
        ? how.initial
        : Object.assign({}, how.initial, ...steps.map(({ dropped }) => dropped));
      const sound = before?.version === version ? before.data : undefined;
      const { value, losses } = salvaged(steps[0]?.released ?? schema, data, { ...how, initial }, sound);
      return { value: upgraded(value, version), losses };
    },
  };
}

export function jsonFormat<T>(schema: z.ZodMiniType<T>, ...upgrades: Upgrade[]): Format<T> {
  const json: Notation<T> = { write: (version, data) => `${JSON.stringify({ version, data })}\n`, read: JSON.parse };
  return formatIn(json, schema, ...upgrades);
}
