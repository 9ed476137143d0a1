import path from 'node:path';
import type { DocumentKind } from '../../renderer/core/contract';
import { SAID } from '../../renderer/core/remarks';
import { ARCADE_SETTINGS, type ChosenSettings, settingsFormat } from '../../renderer/core/settings';
import { HOARD } from '../../renderer/core/trophies';
import { CONTRACTS } from '../games';
import { type StoredFile, within } from './store';

/**
 * electron-store writes the settings. It throws on a damaged file and keeps no earlier copy, so our store does the
 * reading and the mending. It is loaded at the first change, since it would slow every launch.
 */
export const settingsFile: StoredFile<ChosenSettings> = {
  path: 'settings.json',
  format: settingsFormat([ARCADE_SETTINGS, ...CONTRACTS.map(({ settings }) => settings)]),
  async replace(file, text) {
    const { default: ElectronStore } = await import('electron-store');
    const settings = new ElectronStore({ cwd: path.dirname(file), name: 'settings', clearInvalidConfig: true });
    settings.store = JSON.parse(text);
  },
};

function fileOf<T>({ file, format, initial, recordNames }: DocumentKind<T>): StoredFile<T> {
  return { path: file, format, ...(recordNames && { salvage: { initial, names: recordNames } }) };
}

/** What a page may store for a player, by name. */
export const DOCUMENTS = new Map<string, StoredFile<unknown>>([
  ['settings', settingsFile],
  ...[HOARD, SAID, ...CONTRACTS.flatMap(({ documents }) => documents)].map(
    (kind) => [kind.name, fileOf(kind)] as const,
  ),
]);

export function documentIn(folder: string, name: string): StoredFile<unknown> {
  const file = DOCUMENTS.get(name);
  if (!file) throw new Error('Refused: unknown document');
  return within(folder, file);
}
