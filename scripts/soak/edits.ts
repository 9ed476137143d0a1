import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { FIRST_PLAYER } from '../../renderer/core/players';
import {
  type AddedWorld,
  FILE_NAMES,
  type FileChange,
  type FilesWritten,
} from '../../renderer/games/jewel-thief/contract';
import { Failure } from '../failure';
import { answer, untilKilled } from './asking';

const KINDS = ['rooms', 'items'] as const;
type Kind = (typeof KINDS)[number];

/** Long enough that a kill can fall part-way through writing it. */
const FILLER = 'Plain. '.repeat(20_000);

const textOf = (kind: Kind, edit: number): string =>
  kind === 'rooms' ? `R1%F1%Edit ${edit}%${FILLER}%,,,%0` : `I1%Edit ${edit}%${FILLER}%useable%0%1%R1`;

/** A world of the player's own, two of whose files the editor rewrites at every edit. */
export class Edits {
  /** The last edit reported as written. */
  made = 0;
  #sent = 0;
  #world = { id: '', folder: '' };

  /** Once, with no kill, so that there is always something to lose. */
  async begin(page: Page): Promise<void> {
    const texts = Object.fromEntries(KINDS.map((kind) => [kind, textOf(kind, 0)]));
    const { entry } = await answer<AddedWorld>(page, 'createWorld', FIRST_PLAYER, 'Edited', texts, null);
    if (!entry) throw new Failure('No world was made to edit.');
    this.#world = entry;
    await this.edit(page);
  }

  async edit(page: Page): Promise<void> {
    const edit = ++this.#sent;
    const changes = KINDS.map(
      (kind): FileChange => ({ kind, file: { text: textOf(kind, edit) }, over: [this.#read(kind)] }),
    );
    const { written } = await answer<FilesWritten>(page, 'writeWorld', FIRST_PLAYER, this.#world.id, changes);
    if (written.length < KINDS.length) throw new Failure(`Edit ${edit} was refused.`);
    this.made = edit;
  }

  editUntilKilled(page: Page): Promise<void> {
    return untilKilled(() => this.edit(page));
  }

  /** Each file is whole, and is from the last edit reported as written or from a later one. */
  verify(): void {
    for (const kind of KINDS) {
      const text = this.#read(kind);
      const edit = Number(/%Edit (\d+)%/.exec(text)?.[1]);
      if (!(edit >= this.made && text === textOf(kind, edit)))
        throw new Failure(`${FILE_NAMES[kind]} lost edit ${this.made}: it begins ${text.slice(0, 40)}`);
    }
  }

  /** The temporary files of ours that are in the world's folder. The next edit clears them away. */
  get leftovers(): string[] {
    return readdirSync(this.#world.folder).filter((name) => name.endsWith('.tmp'));
  }

  #read(kind: Kind): string {
    return readFileSync(path.join(this.#world.folder, FILE_NAMES[kind]), 'utf8');
  }
}
