import { readdir, readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import {
  FILE_NAMES,
  type FileChange,
  type FilesWritten,
  isAFileName,
  LIMITS,
  type Picture,
} from '../../renderer/games/jewel-thief/contract';
import { realDisk, replaceFile } from '../storage/disk';
import { decoded, encodedLike } from './decoding';
import { candidatesFor, isAPicture, picturesCalled } from './file-names';
import { MEGABYTE, worldFolderIn } from './folder';
import { EDIT_TEXT } from './text';

/**
 * Writes each file whole or not at all, in the encoding that it has. If any holds something that the editor has not seen,
 * none is written, and there is no problem to tell: the editor reads them again.
 */
export async function writeWorldFiles(chosen: string, changes: FileChange[]): Promise<FilesWritten> {
  const written: FilesWritten['written'] = [];
  try {
    const folder = await worldFolderIn(chosen);
    const names = await readdir(folder);
    const writes = [];
    for (const { kind, file, over } of changes) {
      const [name] = candidatesFor(kind, names);
      const place = path.join(folder, name ?? FILE_NAMES[kind]);
      const old = name === undefined ? null : await realDisk.read(place);
      if (!over.includes(old && decoded(old).text)) return { written, problem: null };
      const bytes = file && encodedLike(old, file);
      if (bytes && bytes.length > LIMITS.fileMegabytes * MEGABYTE)
        return { written, problem: EDIT_TEXT.tooLarge(path.basename(place), LIMITS.fileMegabytes) };
      writes.push({ kind, place, bytes });
    }
    for (const { kind, place, bytes } of writes) {
      await (bytes ? replaceFile(place, bytes) : rm(place, { force: true }));
      written.push(kind);
    }
    return { written, problem: null };
  } catch (error) {
    return { written, problem: EDIT_TEXT.notSaved(error) };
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
    const [old] = picturesCalled([room], await readdir(folder));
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
