import type { Loss } from '../../renderer/core/salvage';
import { counted, listed } from '../../renderer/core/words';
import { reasonFor } from './disk';

function lossesText(losses: Loss[]): string {
  const told = (heading: string, areMadeGood: boolean): string => {
    const names = losses.filter(({ isMadeGood }) => isMadeGood === areMadeGood).map(({ name }) => name);
    const counts = [...new Set(names)].map((name) => counted(names.filter((each) => each === name).length, name));
    return names.length > 0 ? `${heading}: ${listed(counts)}. ` : '';
  };
  return `${told('Set aside', false)}${told('Taken from its earlier copy', true)}The rest is whole.`;
}

const keptText = (keptAs: string | null): string => (keptAs ? ` The damaged file is kept as ${keptAs}.` : '');

/** `keptAs` names the copy of a damaged file, if one could be made. */
export const STORE_TEXT = {
  newer: (file: string): string =>
    `${file} comes from a newer Dragon Arcade, so it is left as it is. Update the game to use it.`,
  notRead: (file: string, error: unknown): string =>
    `${file} could not be read: ${reasonFor(error)}. It is left as it is.`,
  notReadEarlier: (file: string): string =>
    `${file} could not be read earlier, so it is left as it is. Restart the game to use it.`,
  notStored: (file: string, error: unknown): string => `${file} could not be stored: ${reasonFor(error)}.`,
  notDeleted: (file: string, error: unknown): string => `${file} could not be deleted: ${reasonFor(error)}.`,
  copyNotRead: (file: string): string =>
    `${file} was damaged, and its earlier copy could not be read. Both are left as they are.`,
  salvaged: (file: string, losses: Loss[], keptAs: string | null): string =>
    `${file} was damaged in part. ${lossesText(losses)}${keptText(keptAs)}`,
  copyUsed: (file: string, keptAs: string | null): string =>
    `${file} was damaged, so the copy from before it is used.${keptText(keptAs)}`,
  noCopy: (file: string, keptAs: string | null): string =>
    `${file} was damaged, and has no earlier copy.${keptText(keptAs)}`,
};
