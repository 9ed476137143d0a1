import { folded } from '../rules/saves/save-names';

export const endingPicture = (rank: string): string => `ending-${rank}`;

/** Names with one key mean one picture. Only a rank's letters and digits count, as a file's name cannot hold every mark. */
export function pictureKey(name: string): string {
  const key = folded(name);
  const rank = /^ENDING[-_ ](.*)$/s.exec(key)?.[1];
  return rank === undefined ? key : endingPicture(rank.replace(/[^\p{L}\p{M}\p{N}]/gu, ''));
}
