import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { readdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import {
  FILE_NAMES,
  type FileChange,
  type FilesWritten,
  isAFileName,
  LIMITS,
  type Picture,
} from '../../renderer/games/jewel-thief/contract';
import { codeOf, PATIENCE, realDisk, replaceFile, stagedName } from '../storage/disk';
import { decoded, encodedLike } from './decoding';
import { candidatesFor, isAPicture, isAWorldFile, picturesAmong, picturesCalled } from './file-names';
import { MEGABYTE, worldFolderIn } from './folder';
import { EDIT_TEXT } from './text';

/** What Windows answers while another program has the file open. */
const HELD = ['EPERM', 'EBUSY', 'EACCES'];
const RETRY_MS = 50;

interface Write {
  kind: FileChange['kind'];
  place: string;
  /** Each is null for no file. */
  old: Uint8Array | null;
  bytes: Uint8Array | null;
}

const isAsItWas = ({ place, old }: Write): boolean =>
  existsSync(place) ? old !== null && readFileSync(place).equals(old) : old === null;

/** The file is looked at again just before every try, since whoever holds it may be saving it. */
async function putInPlace(write: Write): Promise<boolean> {
  for (let waited = 0; ; waited += RETRY_MS) {
    try {
      if (!isAsItWas(write)) return false;
      if (write.bytes) renameSync(stagedName(write.place), write.place);
      else rmSync(write.place, { force: true });
      return true;
    } catch (error) {
      if (waited >= PATIENCE.timeout || !HELD.includes(codeOf(error) ?? '')) throw error;
      await setTimeout(RETRY_MS);
    }
  }
}

/** What a kill left staged. Only the data folder is swept at launch, and a world's may be anywhere. */
async function clearLeftovers(folder: string, names: string[]): Promise<void> {
  const isLeftOver = (name: string): boolean => {
    const [, file = '', pid] = /^(.+)\.(\d+)\.tmp$/.exec(name) ?? [];
    return Number(pid) !== process.pid && (isAWorldFile(file) || isAPicture(file));
  };
  await Promise.allSettled(names.filter(isLeftOver).map((name) => rm(path.join(folder, name))));
}

/**
 * Writes each file whole or not at all, in the encoding that it has. It stops at any that holds something that the editor
 * has not seen, and there is no problem to tell: the editor reads them again.
 */
export async function writeWorldFiles(chosen: string, changes: FileChange[]): Promise<FilesWritten> {
  const written: FilesWritten['written'] = [];
  const writes: Write[] = [];
  try {
    const folder = await worldFolderIn(chosen);
    const names = await readdir(folder);
    await clearLeftovers(folder, names);
    for (const { kind, file, over } of changes) {
      const [name] = candidatesFor(kind, names);
      const place = name ? await realpath(path.join(folder, name)) : path.join(folder, FILE_NAMES[kind]);
      const old = name ? await realDisk.read(place) : null;
      if (!over.includes(old && (await decoded(old)).text)) return { written, problem: null };
      const bytes = file && (await encodedLike(old, file));
      if (bytes && bytes.length > LIMITS.fileMegabytes * MEGABYTE)
        return { written, problem: EDIT_TEXT.tooLarge(path.basename(place), LIMITS.fileMegabytes) };
      writes.push({ kind, place, old, bytes });
    }
    // All are staged first, so that a disk that fills does not leave half of an edit.
    for (const { place, bytes } of writes) if (bytes) await writeFile(stagedName(place), bytes, { flush: true });
    for (const write of writes) {
      if (!(await putInPlace(write))) break;
      written.push(write.kind);
    }
    return { written, problem: null };
  } catch (error) {
    return { written, problem: EDIT_TEXT.notSaved(error) };
  } finally {
    const left = writes.filter(({ kind }) => !written.includes(kind));
    await Promise.allSettled(left.map(({ place }) => rm(stagedName(place), { force: true })));
  }
}

/** Gives a room a picture, or none. Answers with the one that it had, or with why it cannot be done. */
export async function swapPicture(
  chosen: string,
  room: string,
  picture: Picture | null,
): Promise<{ was: Picture | null } | string> {
  const name = picture && room + picture.ending;
  if (name && !(isAPicture(name) && isAFileName(name))) return EDIT_TEXT.notAPicture;
  if (picture && picture.bytes.length > LIMITS.imageMegabytes * MEGABYTE)
    return EDIT_TEXT.tooLarge('The picture', LIMITS.imageMegabytes);
  try {
    const folder = await worldFolderIn(chosen);
    const [old, another] = picturesAmong(await readdir(folder)).filter((each) => picturesCalled([room], [each])[0]);
    // An undo could bring back only one of them.
    if (old && another) return EDIT_TEXT.twoPictures(old, another);
    const was = old ? { ending: path.extname(old), bytes: await readFile(path.join(folder, old)) } : null;
    // Under the old name if it can be, since on Windows one that differs only in case is the same file.
    const isSameKind = was?.ending.toLowerCase() === picture?.ending.toLowerCase();
    if (picture && name) await replaceFile(path.join(folder, old && isSameKind ? old : name), picture.bytes);
    if (old && !isSameKind) await rm(path.join(folder, old));
    return { was };
  } catch (error) {
    return EDIT_TEXT.pictureNotSaved(error);
  }
}
