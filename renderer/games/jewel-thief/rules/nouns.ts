import type { Subject } from '../world/model';

/** Something that a sentence can name. `prose` is whatever the text mentions and the world has no record of. */
export interface Noun {
  kind: 'item' | 'character' | 'detail' | 'door' | 'prose' | 'me' | 'room';
  /** For scenery, # and its place among the room's; for a door, its direction. */
  id: string;
  /** The first is the one shown. */
  names: string[];
  /** Its words may stand beside a word of the name, as in "gilt key". */
  description?: string;
}

export const detailIndexOf = ({ id }: Noun): number => Number(id.slice(1));

/** What an author's line may call it. */
export function subjectsOf({ kind, id, names }: Noun): Subject[] {
  if (kind === 'item' || kind === 'character') return [`${kind}:${id}`];
  return names.map((name): Subject => `detail:${name.toLowerCase()}`);
}
