const PLAIN = ['%', '\t', '|'];
/** Prose and lists are full of these, so counting them proves nothing. */
export const CSV_SEPARATORS = [',', ';'];
/** A title or two may have a comma in any file. */
const CSV_MAJORITY = 3;

function best(separators: string[], scoreOf: (separator: string) => number): string {
  return separators
    .map((separator) => ({ separator, score: scoreOf(separator) }))
    .reduce((leader, each) => (each.score > leader.score ? each : leader)).separator;
}

/** A record begins with an ID or a kind, so in a CSV file the first mark on nearly every line is the separator. */
function csvSeparatorOf(firstMarks: string[]): string | null {
  const count = (...marks: string[]): number => firstMarks.filter((mark) => marks.includes(mark)).length;
  const separator = best(CSV_SEPARATORS, count);
  return count(separator) > CSV_MAJORITY * count(...PLAIN) ? separator : null;
}

/** Prose may hold a stray one of any, so the separator is the one that cuts the most lines into several cells. */
export function separatorOf(lines: string[]): string {
  const firstMarks = lines.flatMap((line) => /[%\t|,;]/.exec(line.trim())?.[0] ?? []);
  // A short file's prose could otherwise outvote it.
  if (firstMarks.length === lines.length && firstMarks.every((mark) => mark === '%')) return '%';
  const cellsIn = (line: string, separator: string): number =>
    line.split(separator).filter((cell) => cell.trim()).length;
  return (
    csvSeparatorOf(firstMarks) ??
    best(PLAIN, (separator) => lines.reduce((sum, line) => sum + Math.min(4, cellsIn(line, separator)), 0))
  );
}
