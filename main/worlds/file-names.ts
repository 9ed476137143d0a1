import path from 'node:path';
import { FILE_NAMES, type FileKind, isAFileName, pictureKey } from '../../renderer/games/jewel-thief/contract';

export interface Namesakes {
  /** Spelt as in the manual, in any case, or with the second .txt that Notepad adds when endings are hidden. */
  proper: string[];
  /** Singular for plural or the reverse, or with a spreadsheet's ending. */
  nearMisses: string[];
  /** Saved in a format that is not text. */
  documents: string[];
}

export const FILE_KINDS = Object.keys(FILE_NAMES) as FileKind[];

export function namesakesOf(kind: FileKind, names: string[]): Namesakes {
  const stem = FILE_NAMES[kind].replace(/s?\.txt$/, '');
  const matching = (pattern: string): string[] => {
    const whole = new RegExp(`^${pattern}$`, 'i');
    return names.filter((name) => whole.test(name)).sort();
  };
  const proper = matching(`${FILE_NAMES[kind].replace('.', '\\.')}(\\.txt)?`);
  return {
    proper,
    nearMisses: matching(`${stem}s?(\\.(txt|csv|tsv)){1,2}`).filter((name) => !proper.includes(name)),
    documents: matching(`${stem}s?(\\.txt)?\\.(xlsx?|ods|docx?|odt|rtf)`),
  };
}

/** The names that could be read as this kind of file, the proper ones first. */
export function candidatesFor(kind: FileKind, names: string[]): string[] {
  const { proper, nearMisses } = namesakesOf(kind, names);
  return [...proper, ...nearMisses];
}

/** Whether the reader might take a file of this name as one of a world's five text files. */
export function isAWorldFile(name: string): boolean {
  return FILE_KINDS.some((kind) => candidatesFor(kind, [name]).length > 0);
}

export const isAPicture = (name: string): boolean => /\.(png|jpe?g|svg)$/i.test(name);

/** The one file that is shown for each of these rooms, floors or endings, where there is one. */
export function picturesCalled(wanted: string[], names: string[]): string[] {
  const pictures = names.filter(isAPicture).sort().reverse();
  const byStem = new Map(pictures.map((name) => [pictureKey(path.parse(name).name), name]));
  return [...new Set(wanted.flatMap((stem) => byStem.get(pictureKey(stem)) ?? []))];
}

/** Whether an archive may carry it. No name passes that Windows would refuse, or take for a device or a path. */
export const canTravel = (name: string): boolean =>
  (isAWorldFile(name) || isAPicture(name)) && !name.startsWith('.') && isAFileName(name);

const MOST_OTHER_TEXTS = 20;

/** Text files under names that are no world's. They are few, as any folder at all may be chosen. */
export const otherTextsAmong = (names: string[]): string[] =>
  names
    .filter((name) => /^[^.].*\.(txt|csv|tsv)$/i.test(name) && !isAWorldFile(name))
    .sort()
    .slice(0, MOST_OTHER_TEXTS);

/** macOS leaves a hidden twin of each file on a drive that is not its own. */
export const picturesAmong = (names: string[]): string[] =>
  names.filter((name) => isAPicture(name) && !name.startsWith('.')).sort();
