import type { Save } from '../rules/stored';

export const CHECKPOINT = 'checkpoint';

export interface SaveListing {
  name: string;
  /** Null for a file that cannot be read. */
  roomName: string | null;
  savedAt: string | null;
}

/** Where a world's saves are kept. A `problem` is a sentence for the player. */
export interface SaveStore {
  write(name: string, save: Save): Promise<{ problem: string | null }>;
  read(name: string): Promise<{ value: Save | null; problem: string | null }>;
  list(): Promise<SaveListing[]>;
}

/** For trial runs, which must leave a player's saves alone. */
export function savesInMemory(): SaveStore {
  const saves = new Map<string, Save>();
  return {
    async write(name, save) {
      saves.set(name.toLowerCase(), save);
      return { problem: null };
    },
    read: async (name) => ({ value: saves.get(name.toLowerCase()) ?? null, problem: null }),
    list: async () => [...saves].map(([name, { roomName }]) => ({ name, roomName, savedAt: null })),
  };
}
