import type { Guide } from './guide';

const RECORDS = [
  ['boom', 'Dragon Boom', '.boom-chapters'],
  ['thief', 'Master Jewel Thief', '.thief-case'],
  ['quest', 'Hero’s Quest', '.quest-roll'],
  ['arena', 'Magical Arena', '.arena-roll'],
  ['players', 'Players', '.standings tbody tr'],
] as const;

/** Visits every page of Records, from the hall and back to it. */
export async function records(guide: Guide, whose: string): Promise<void> {
  await guide.see(`records-${whose}-hoard`, 'Records', '.trophy-case');
  for (const [name, title, sign] of RECORDS) {
    await guide.page.getByRole('radio', { name: title }).check();
    await guide.see(`records-${whose}-${name}`, null, sign);
  }
  await guide.press('Back to the hall');
}
