import path from 'node:path';
import * as z from 'zod/mini';
import { whole } from '../../renderer/core/schemas';
import { jsonFormat } from './format';
import type { StoredFile } from './store';

const keyCode = z.string().check(z.regex(/^\w{1,30}$/));

/** A field that is missing or spoilt is dropped by itself; the page has the defaults. */
function field<T>(schema: z.ZodMiniType<T>): z.ZodMiniCatch<z.ZodMiniOptional<z.ZodMiniType<T>>> {
  return z.catch(z.optional(schema), undefined);
}

export const settingsSchema = z.object({
  volume: field(whole(0, 100)),
  muted: field(z.boolean()),
  fullScreen: field(z.boolean()),
  textSize: field(z.literal([100, 125, 150, 200])),
  reducedMotion: field(z.boolean()),
  palette: field(z.enum(['festival', 'distinct', 'contrast'])),
  relaxedClock: field(z.boolean()),
  keys: field(z.object({ up: keyCode, down: keyCode, left: keyCode, right: keyCode, fire: keyCode, pause: keyCode })),
});

export type Settings = z.infer<typeof settingsSchema>;

/**
 * electron-store writes the settings. It throws on a damaged file and keeps no earlier copy, so our store does the
 * reading and the mending. It is loaded at the first change, since it would slow every launch.
 */
export const settingsFile: StoredFile<Settings> = {
  path: 'settings.json',
  format: jsonFormat(1, settingsSchema),
  async replace(file, text) {
    const { default: ElectronStore } = await import('electron-store');
    const settings = new ElectronStore({ cwd: path.dirname(file), name: 'settings', clearInvalidConfig: true });
    settings.store = JSON.parse(text);
  },
};
