import { diff3Merge } from 'node-diff3';
import { linesOf } from '../world/problems';
import { retyped } from './lines';
import { NOTICES } from './text';

export interface Merged {
  text: string;
  /** Both changed the same line. Theirs stands, and ours follows it as a note. */
  clashed: boolean;
}

const firstWordOf = (line: string): string => /[\p{L}\p{N}_-]+/u.exec(line)?.[0].toLowerCase() ?? line;

/** Our changes to a text, made to their version of it. */
export function merged(base: string, ours: string, theirs: string): Merged {
  let clashed = false;
  const clash = (our: string[], old: string[], their: string[]): string[] => {
    clashed = true;
    const lost = our.filter((line) => !old.includes(line) && !their.includes(line));
    return [...their, ...lost.map((line) => NOTICES.setAside + line)];
  };
  const lines = diff3Merge(linesOf(ours), linesOf(base), linesOf(theirs)).flatMap(({ ok = [], conflict }) => {
    if (!conflict) return ok;
    const { a, o, b } = conflict;
    // Records on neighbouring lines have nothing to do with each other, so changes that only touch do not clash.
    const [ourChanges, theirChanges] = [a, b].map((side) => o.filter((line) => !side.includes(line)));
    // Nor do lines that each has added in one place, unless they begin with the same ID or kind.
    if (o.length === 0) {
      const rivals = a.filter((line) => b.some((other) => firstWordOf(other) === firstWordOf(line)));
      const isAmongTheirs = rivals.every((line) => b.includes(line));
      return [...(isAmongTheirs ? b : clash(rivals, o, b)), ...a.filter((line) => !rivals.includes(line))];
    }
    if (ourChanges?.some((line) => theirChanges?.includes(line))) return clash(a, o, b);
    if (a.length === o.length && b.length === o.length)
      return b.map((line, place) => (line === o[place] ? (a[place] ?? line) : line));
    return [...a.filter((line) => !o.includes(line)), ...b.filter((line) => !ourChanges?.includes(line))];
  });
  return { text: retyped(theirs, lines.join('\n')), clashed };
}
