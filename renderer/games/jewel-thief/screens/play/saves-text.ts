import { counted, type Question } from '../../../../core/words';
import type { SaveListing } from '../../requests';

export const NOTHING_SAVED = 'Nothing has been saved yet.';

export function summaryText({ summary }: SaveListing): string {
  if (!summary) return 'Cannot be read';
  const { roomName, savedAt, turns } = summary;
  const when = savedAt && new Date(savedAt).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  return [roomName, counted(turns, 'move'), when].filter(Boolean).join(' · ');
}

export const beforeReplacing = (save: SaveListing): Question => ({
  title: `Replace “${save.name}”?`,
  text: `There is a save of that name already (${summaryText(save)}). It will stay in the list, marked as replaced.`,
  yes: 'Replace it',
  no: 'Choose another name',
});

export const beforeDeleting = (save: SaveListing): Question => ({
  title: `Delete “${save.name}”?`,
  text: `${summaryText(save)}. A deleted save cannot be brought back.`,
  yes: 'Delete it',
  no: 'Keep it',
});
