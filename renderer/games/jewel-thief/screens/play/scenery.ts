import type { Detail } from '../../world/model';

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

export const anyOf = (names: string[]): RegExp =>
  new RegExp(`(?<![\\p{L}\\d])(${names.map(escaped).join('|')})(?![\\p{L}\\d])`, 'iu');

/** Of a thing's names, the first is the likeliest to be what it is: the hatch, and not the wall that it is in. */
export const nameIn = (text: string, { names }: Detail): string | undefined =>
  names.find((name) => anyOf([name]).test(text));
