import type * as z from 'zod/mini';
import { whole } from './schemas';

/** Takes the data of one released version to the next. It throws for data that the release could not have written. */
export type Upgrade = (data: unknown) => unknown;

export function upgradeFrom<Old>(released: z.ZodMiniType<Old>, toNext: (old: Old) => unknown): Upgrade {
  return (data) => toNext(released.parse(data));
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
}

export class NewerFormat extends Error {}

/** The first upgrade starts from version 1, and each one raises today's version by one. */
export function formatIn<T>(notation: Notation<T>, schema: z.ZodMiniType<T>, ...upgrades: Upgrade[]): Format<T> {
  const today = upgrades.length + 1;
  return {
    version: today,
    schema,
    encode: (value) => notation.write(today, value),
    decode(text) {
      const { version, data } = notation.read(text);
      if (whole(1).parse(version) > today) throw new NewerFormat();
      const upgraded = upgrades.slice(version - 1).reduce((older, upgrade) => upgrade(older), data);
      return { value: schema.parse(upgraded), version };
    },
  };
}

export function jsonFormat<T>(schema: z.ZodMiniType<T>, ...upgrades: Upgrade[]): Format<T> {
  const json: Notation<T> = { write: (version, data) => `${JSON.stringify({ version, data })}\n`, read: JSON.parse };
  return formatIn(json, schema, ...upgrades);
}
