import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Page } from '@playwright/test';
import { DOCUMENTS } from '../../main/storage/documents';
import type { Format } from '../../renderer/core/formats';
import { range } from '../../renderer/core/lists';
import { DAILY_BOARDS, PROGRESS } from '../../renderer/games/dragon-boom/contract';
import { resumeFormat, saveFormat } from '../../renderer/games/jewel-thief/contract';
import { ask } from '../drive/ask';
import { releasedSample } from '../drive/samples';
import { Failure } from '../failure';

const PLAYER = 2;
/** Enough that upgrading them outlasts most lives. */
const SAVES = 60;

interface OldFile {
  /** From the player's folder. */
  name: string;
  text: string;
  format: Format<unknown>;
  read: unknown[];
}

function oldFiles(): OldFile[] {
  const inHeist = (name: string): string => path.join('worlds', 'heist', name);
  return [
    ...[...DOCUMENTS].map(([name, file]) => ({
      name: file.path,
      text: releasedSample(file.path),
      format: file.format,
      read: ['readDocument', PLAYER, name],
    })),
    {
      name: inHeist('resume.json'),
      text: releasedSample('resume.json'),
      format: resumeFormat,
      read: ['readResume', PLAYER, 'heist'],
    },
    ...range(SAVES).map((number) => ({
      name: inHeist(`${number}.txt`),
      text: releasedSample('save.txt'),
      format: saveFormat,
      read: ['readSave', PLAYER, 'heist', String(number)],
    })),
  ].filter(({ format }) => format.version > 1);
}

const withItsDaysFiled = (value: unknown): unknown =>
  value instanceof Object && 'unfiledDays' in value ? { ...value, unfiledDays: null } : value;

/** A second player, whose files are all from version 1 at the start of each life. Reading one upgrades it. */
export class Upgrades {
  /** How many kills left some files upgraded and some not. */
  interrupted = 0;
  readonly #folder: string;
  readonly #files = oldFiles();

  constructor(dataFolder: string) {
    this.#folder = path.join(dataFolder, 'players', String(PLAYER));
  }

  async layOut(): Promise<void> {
    // The app is running, and may still be writing there.
    await rm(this.#folder, { recursive: true, force: true, maxRetries: 10 });
    mkdirSync(path.join(this.#folder, 'worlds', 'heist'), { recursive: true });
    for (const { name, text } of this.#files) writeFileSync(path.join(this.#folder, name), text);
  }

  async readUntilKilled(page: Page): Promise<void> {
    for (const { read } of this.#files) if (!(await ask(page, read).catch(() => null))) return;
  }

  /** Throws unless every file opens with the right values, and its original stands beside it. */
  async verify(page: Page): Promise<void> {
    const textOf = (name: string): string | null => {
      const file = path.join(this.#folder, name);
      return existsSync(file) ? readFileSync(file, 'utf8') : null;
    };
    const stillOld = this.#files.filter(({ name, text }) => textOf(name) === text).length;
    if (stillOld > 0 && stillOld < this.#files.length) this.interrupted++;

    for (const { name, text, format, read } of this.#files) {
      const { value, problem } = await ask(page, read);
      if (problem || !isDeepStrictEqual(value, withItsDaysFiled(format.decode(text).value)))
        throw new Failure(`${name} did not come through its upgrade: ${problem ?? JSON.stringify(value)}`);
      if (textOf(`${name}.version-1`) !== text)
        throw new Failure(`${name} was upgraded, and its original was not kept.`);
    }
    const { unfiledDays } = PROGRESS.format.decode(releasedSample(PROGRESS.file)).value;
    const filed = await ask(page, ['peekDays', PLAYER, DAILY_BOARDS.name]);
    if (!isDeepStrictEqual(filed, [unfiledDays]))
      throw new Failure(`The days were not filed: ${JSON.stringify(filed)}`);
  }
}
