import { listed } from '../../../core/words';
import type { Line, Tone } from '../rules/lines';
import type { Noun } from '../rules/nouns';
import type { Stack, World } from '../world/model';
import { get } from '../world/queries';

export const itemName = ({ items }: World, id: string): string => get(items, id).name;
export const characterName = ({ characters }: World, id: string): string => get(characters, id).name;

export function stackName(world: World, { item, count }: Stack): string {
  return count === 1 ? itemName(world, item) : `${itemName(world, item)} ×${count}`;
}

export const stockNames = (world: World, stock: Stack[]): string =>
  listed(stock.map((stack) => stackName(world, stack)));

/** "the bench", "the Gate Key", "Rollo’s Cheque", "Digby", "yourself". */
export function nounName({ kind, names: [name = ''] }: Noun): string {
  if (kind === 'me') return 'yourself';
  const isProper =
    kind === 'item' ? /^(the|an?|\S+['’]s)\s/i.test(name) : kind === 'character' || /^\p{Lu}/u.test(name);
  return isProper ? name : `the ${name}`;
}

/** A line for each paragraph, and none for no text. */
export function said(text: string, tone: Tone = 'text'): Line[] {
  return text.split('\n').flatMap((paragraph) => (paragraph.trim() === '' ? [] : [{ tone, text: paragraph.trim() }]));
}
