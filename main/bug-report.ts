const ENTRIES_KEPT = 5;
const LINES_KEPT = 12;
const LONGEST_LINE = 300;

/** What would tell a stranger who the player is. */
export interface Secrets {
  /** By the word that stands in for each. A folder comes before any that holds it. */
  folders: Record<string, string>;
  names: string[];
}

const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** A path is logged with either kind of slash, doubled in a quoted string, and escaped in a URL. */
function patternOf(folder: string): RegExp {
  const parts = folder.split(/[\\/]+/).map((part) => `(?:${literally(part)}|${literally(encodeURI(part))})`);
  return new RegExp(parts.join('[\\\\/]+'), 'giu');
}

/** One that is in none of our own folders. It may hold spaces, so it runs to its closing quote or the end of its line. */
const OTHER_PATH = /(?<=^|[\s'"(]|file:\/+)(?:<home>|[a-z]:[\\/]|\\\\|\/(?=[^\s/<])).*?(?=['"](?:[\s,]|$)|$)/gimu;

function withoutSecrets(text: string, { folders, names }: Secrets): string {
  const placed = Object.entries(folders)
    .reduce((sofar, [word, folder]) => sofar.replace(patternOf(folder), `<${word}>`), text)
    .replace(OTHER_PATH, '<path>');
  const anyName = names
    .filter(Boolean)
    .toSorted((a, b) => b.length - a.length)
    .map(literally)
    .join('|');
  return anyName
    ? placed.replace(new RegExp(`(?<![\\p{L}\\p{N}])(?:${anyName})(?![\\p{L}\\p{N}])`, 'giu'), '<name>')
    : placed;
}

/** The facts, a line each, and then the log's last entries. */
export function bugReport(facts: string[], log: string, secrets: Secrets): string {
  const entries = log
    .split(/^(?=\[\d{4}-)/m)
    .filter((entry) => entry.trim() !== '')
    .slice(-ENTRIES_KEPT)
    .flatMap((entry) => withoutSecrets(entry.trimEnd(), secrets).split(/\r?\n/).slice(0, LINES_KEPT))
    .map((line) => line.slice(0, LONGEST_LINE));
  return [
    ...facts,
    '',
    ...(entries.length > 0 ? ['The last errors:', ...entries] : ['No errors have been logged.']),
  ].join('\n');
}
