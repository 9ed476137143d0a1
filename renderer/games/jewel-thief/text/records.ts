import { grouped, listed } from '../../../core/words';
import type { Feats } from '../schema';

const LOOT_NAMED = 5;

export const NOT_YET_WON = 'Bring it off once, and its endings and challenges will be listed here.';

export const bestText = (rank: string, score: number): string => `Your best: ${rank}, ${grouped(score)}.`;

export function findsText({ endings, loot }: Feats): string {
  const ofLoot = loot.of > 0 ? ` Loot found: ${loot.found.length} of ${loot.of}.` : '';
  return `Endings found: ${endings.found.length} of ${endings.of} (${endings.found.join(', ')}).${ofLoot}`;
}

export function missedText(names: string[]): string {
  const unnamed = names.length > LOOT_NAMED ? [`${names.length - LOOT_NAMED} more`] : [];
  return `Loot missed tonight: ${listed([...names.slice(0, LOOT_NAMED), ...unnamed])}.`;
}
