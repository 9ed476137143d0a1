import type { Situation } from '../rules/state';
import { Scope } from './scope';
import { sentenceOf } from './vocabulary';

/** A full stop between digits is a decimal point. */
const BREAK = /(?:,\s*)?(?:\s+and)?(?:^|\s)then(?:\s|$)|(?<!\d)\.|\.(?!\d)|;/gi;

/** The first command of a line, and whatever is left. */
export function firstCommand(now: Situation, line: string): [command: string, rest: string] {
  const text = line.trim();
  const breaks = [...text.matchAll(BREAK)];
  const verb = sentenceOf(text)?.verb;
  // The rest of the line is a save's name, whatever it holds.
  if (breaks.length === 0 || verb === 'save' || verb === 'load') return [text, ''];

  const { things, neighbours } = new Scope(now);
  const names = [...things, ...neighbours].flatMap((noun) => noun.names.map((name) => name.toLowerCase()));
  const isInsideAName = (place: number): boolean =>
    names.some((name) => {
      const start = text.toLowerCase().lastIndexOf(name, place);
      return start !== -1 && place < start + name.length;
    });
  const cut = breaks.find(({ index }) => !isInsideAName(index));
  return cut ? [text.slice(0, cut.index).trim(), text.slice(cut.index + cut[0].length).trim()] : [text, ''];
}
