import type * as z from 'zod/mini';
import { boomProgressSchema } from '../../renderer/games/dragon-boom/rules/stored';
import { questSchema } from '../../renderer/games/heros-quest/rules/stored';
import { thiefProgressSchema } from '../../renderer/games/jewel-thief/rules/stored';
import { arenaSchema } from '../../renderer/games/magical-arena/rules/stored';
import { jsonFormat } from './format';
import { livesFormat } from './lives-format';
import { settingsFile } from './settings';
import type { Read, Store, StoredFile, Written } from './store';

/** What a page may store, by name. docs/storage.md describes each format. */
export const DOCUMENTS = {
  settings: settingsFile,
  lives: { path: 'lives_state.txt', format: livesFormat },
  dragonBoom: { path: 'dragon-boom.json', format: jsonFormat(1, boomProgressSchema) },
  jewelThief: { path: 'jewel-thief.json', format: jsonFormat(1, thiefProgressSchema) },
  herosQuest: { path: 'heros-quest.json', format: jsonFormat(1, questSchema) },
  magicalArena: { path: 'magical-arena.json', format: jsonFormat(1, arenaSchema) },
};

export type DocumentName = keyof typeof DOCUMENTS;
export type DocumentOf<Name extends DocumentName> = z.infer<(typeof DOCUMENTS)[Name]['format']['schema']>;
export const DOCUMENT_NAMES = Object.keys(DOCUMENTS) as DocumentName[];

export class Documents {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  read<Name extends DocumentName>(name: Name): Promise<Read<DocumentOf<Name>>> {
    return this.#store.read(DOCUMENTS[name] as StoredFile<DocumentOf<Name>>);
  }

  peek(name: DocumentName): Promise<unknown> {
    return this.#store.peek<unknown>(DOCUMENTS[name]);
  }

  /** Throws for a value of the wrong shape, which only a faulty page would send. */
  write(name: DocumentName, value: unknown): Promise<Written> {
    const file: StoredFile<unknown> = DOCUMENTS[name];
    return this.#store.write(file, file.format.schema.parse(value));
  }
}
