import * as z from 'zod/mini';
import { type Format, jsonFormat } from './formats';
import { whole } from './schemas';

export interface Setting<T> {
  schema: z.ZodMiniType<T>;
  initial: T;
}

export type SettingFields = Record<string, Setting<unknown>>;
export type ValuesOf<Fields extends SettingFields> = { [Name in keyof Fields]: Fields[Name]['initial'] };

/** The settings that a player has chosen, the arcade's and every game's side by side. */
export type ChosenSettings = Record<string, unknown>;

export function setting<T>(schema: z.ZodMiniType<T>, initial: NoInfer<T>): Setting<T> {
  return { schema, initial };
}

export const ARCADE_SETTINGS = {
  volume: setting(whole(0, 100), 70),
  musicVolume: setting(whole(0, 100), 80),
  effectsVolume: setting(whole(0, 100), 100),
  muted: setting(z.boolean(), false),
  fullScreen: setting(z.boolean(), false),
  textSize: setting(z.literal([100, 125, 150, 200]), 100),
  reducedMotion: setting(z.boolean(), false),
};

/** One file holds every group. A value that is spoilt is dropped by itself. */
export function settingsFormat(groups: SettingFields[]): Format<ChosenSettings> {
  const shape: Record<string, z.ZodMiniType> = {};
  for (const [name, { schema }] of groups.flatMap((fields) => Object.entries(fields))) {
    if (name in shape) throw new Error(`Two settings are called ${name}`);
    shape[name] = z.catch(z.optional(schema), undefined);
  }
  return jsonFormat(z.object(shape));
}

export function valuesOf<Fields extends SettingFields>(fields: Fields, chosen: ChosenSettings): ValuesOf<Fields> {
  const values = Object.entries(fields).map(([name, { initial }]) => [name, chosen[name] ?? initial]);
  return Object.fromEntries(values);
}
