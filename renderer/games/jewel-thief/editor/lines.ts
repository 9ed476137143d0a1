import type { WorldFile } from '../world/files';
import { linesOf } from '../world/problems';

const ENDING = /\r\n|\r|\n/g;

export const endingOf = (text: string): string => text.match(/\r\n|\r|\n/)?.[0] ?? '\n';

/** Puts lines in the place of `count` lines, from a line counted from 1. Every other line keeps its own ending. */
export function spliced(text: string, line: number, count: number, lines: string[]): string {
  const [old, endings, usual] = [linesOf(text), text.match(ENDING) ?? [], endingOf(text)];
  const all = old
    .map((words, place) => ({ words, ending: endings[place] }))
    .toSpliced(
      line - 1,
      count,
      ...lines.map((words, place) => ({ words, ending: place < count ? endings[line - 1 + place] : usual })),
    );
  return all.map(({ words, ending = usual }, place) => (place < all.length - 1 ? words + ending : words)).join('');
}

/** The line above keeps its ending, even if it is now the last. */
export const without = (text: string, line: number, count: number): string =>
  spliced(text, line, count, line + count > linesOf(text).length ? [''] : []);

/** A text as it has been typed again in a pane that knows only one line ending. Lines that are the same keep theirs. */
export function retyped(text: string, typed: string): string {
  const [old, now] = [linesOf(text), linesOf(typed)];
  const most = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === now[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  return spliced(text, head + 1, old.length - head - tail, now.slice(head, now.length - tail));
}

/** A file that has been edited is Unicode, whatever it was before. */
export function rewritten({ codePage: _, ...file }: WorldFile, text: string): WorldFile {
  return { ...file, text };
}
