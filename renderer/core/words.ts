/** A whole number, as in "12,345". `toLocaleString` would load locale data, and hold up the hall's first paint. */
export function grouped(whole: number): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 life", "2 lives". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** "a, b and c". */
export function listed(parts: readonly string[], last: 'and' | 'or' = 'and'): string {
  return parts.length < 2 ? parts.join('') : `${parts.slice(0, -1).join(', ')} ${last} ${parts.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Isolates a name, so that one in a right-to-left script cannot reorder the sentence round it. */
export function isolated(name: string): string {
  return /^[ -~]*$/.test(name) ? name : `\u2068${name}\u2069`;
}

export const tryText = (onTry: number): string => (onTry === 1 ? 'first try' : `try ${onTry}`);

/** Asked before something of the player's is replaced or removed. */
export interface Question {
  title: string;
  /** What would be lost. */
  text: string;
  yes: string;
  no: string;
}
