import type { Read, Written } from '../../../core/requests';
import type { SaveListing } from '../requests';
import type { Save } from '../schema';

export const CHECKPOINT = 'checkpoint';

/** Where a world's saves are kept. */
export interface SaveStore {
  /** False where saves go when the game is left. */
  readonly lasts: boolean;
  write(name: string, save: Save): Promise<Written>;
  read(name: string): Promise<Read<Save>>;
  delete(name: string): Promise<Written>;
  list(): Promise<SaveListing[]>;
  /** One that no save here has. */
  newRunId(): string;
}

/** For trial runs, which must leave a player's saves alone. */
export function savesInMemory(): SaveStore {
  const saves = new Map<string, Save>();
  let runs = 0;
  return {
    lasts: false,
    async write(name, save) {
      saves.set(name.toLowerCase(), save);
      return { problem: null };
    },
    read: async (name) => ({ value: saves.get(name.toLowerCase()) ?? null, problem: null }),
    async delete(name) {
      saves.delete(name.toLowerCase());
      return { problem: null };
    },
    list: async () =>
      [...saves].map(([name, { roomName, state, run }]) => ({
        name,
        summary: { roomName, turns: state.turns, run, savedAt: null },
      })),
    newRunId: () => String(++runs),
  };
}
