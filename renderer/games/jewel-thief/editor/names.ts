import type { WorldFiles } from '../world/files';
import type { Kind, Room } from '../world/model';
import { FILE_OF } from './draft';
import { recordsIn } from './records';
import { FIRST_WORDS } from './text';

const PREFIXES: Record<Kind, string> = { room: 'R', item: 'I', puzzle: 'P', character: 'C' };

/** The next ID in the manner of the file's last. It is one that nothing names, so no exit to nowhere comes to life. */
export function freshId(files: WorldFiles, kind: Kind): string {
  const ids = recordsIn(files, FILE_OF[kind]).map(({ field }) => field('ID'));
  const [, letters = PREFIXES[kind], dash = '', digits = ''] =
    /^([a-z]{1,8})([_-]?)(\d{1,6})$/i.exec(ids.at(-1) ?? '') ?? [];
  const everything = [...Object.values(files.files).map(({ text }) => text), ...(files.pictures ?? [])].join('\n');
  const numbersIn = (text: string, pattern: RegExp): number[] =>
    [...text.matchAll(pattern)].map(([, number]) => Number(number));
  const taken = new Set([
    ...numbersIn(everything, new RegExp(`(?<![a-z\\d])${letters}[ _-]?(\\d+)`, 'gi')),
    ...(kind === 'room' ? numbersIn(files.files.rooms?.text ?? '', /(?<![\w-])(\d+)/g) : []),
  ]);
  let number = 1 + ids.reduce((most, id) => Math.max(most, Number(/\d{1,6}$/.exec(id)?.[0] ?? 0)), 0);
  while (taken.has(number)) number++;
  return letters + dash + String(number).padStart(digits.startsWith('0') ? digits.length : 1, '0');
}

/** "Key", or else "Key 2": two things of one name would have the player asked which is meant. */
export function freshName(files: WorldFiles, kind: Kind, name: string): string {
  const taken = new Set(recordsIn(files, FILE_OF[kind]).map(({ field }) => field('name').toLowerCase()));
  for (let number = 1; ; number++) {
    const candidate = number === 1 ? name : `${name} ${number}`;
    if (!taken.has(candidate.toLowerCase())) return candidate;
  }
}

export const isUnnamed = ({ name }: Room): boolean => name.replace(/ \d+$/, '') === FIRST_WORDS.room;

const STOCK = new Set<string>(
  Object.values(FIRST_WORDS)
    .flat()
    .flatMap((words) => (typeof words === 'string' ? words : Object.values(words))),
);

/** Whether these words are the editor's, and not yet the author's. */
export const isStock = (words: string): boolean => STOCK.has(words);
