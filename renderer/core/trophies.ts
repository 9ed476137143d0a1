import * as z from 'zod/mini';
import type { DocumentKind } from './contract';
import { jsonFormat } from './formats';
import { text } from './schemas';

export interface Trophy {
  /** Also the name of its treasure's picture. It is stored, so it never changes. */
  id: string;
  treasure: string;
  title: string;
  task: string;
}

export interface TrophyTable<Id extends string> {
  all: Trophy[];
  /** Those whose conditions hold. */
  where(conditions: Partial<Record<Id, boolean>>): Trophy[];
}

export function trophyTable<Id extends string>(
  rows: Record<Id, [treasure: string, title: string, task: string]>,
): TrophyTable<Id> {
  const all = (Object.keys(rows) as Id[]).map((id) => {
    const [treasure, title, task] = rows[id];
    return { id, treasure, title, task };
  });
  return { all, where: (conditions) => all.filter(({ id }) => conditions[id]) };
}

/** In the order earned, each with its day. */
const hoard = z.object({ treasures: z.array(z.object({ id: text(40), day: z.int() })) });
export type Hoard = z.infer<typeof hoard>;

export const HOARD: DocumentKind<Hoard> = {
  name: 'hoard',
  file: 'hoard.json',
  format: jsonFormat(hoard),
  initial: { treasures: [] },
  recordNames: { treasures: 'treasure' },
};

export const TROPHIES_OF_DAYS = trophyTable({
  'sun-disc': ['Sun disc', 'A full day', 'Win every challenge of one day in the calendar.'],
});
