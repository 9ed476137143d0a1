import * as z from 'zod/mini';
import type { DocumentKind } from './contract';
import { jsonFormat } from './formats';
import { at, wrapped } from './lists';
import { count, text } from './schemas';

/** Something that the dragon might say in the hall. */
export interface Remark {
  /** It is stored, and is never raised twice in a row. */
  topic: string;
  /** Wordings, which take turns. */
  lines: string[];
  /** For a remark on what the player has done. It is made once for each value of this. */
  news?: string;
}

/** `deed` is how much has been done, or the latest of it. There is no news of nothing. */
export const newsOf = (topic: string, deed: string | number | undefined, lines: string[]): Remark[] =>
  deed ? [{ topic, lines, news: String(deed) }] : [];

export const sayingIf = (holds: boolean, topic: string, lines: string[]): Remark[] => (holds ? [{ topic, lines }] : []);

/** One entry for each topic that has been raised, the latest last. */
const said = z.object({ topics: z.array(z.object({ topic: text(40), times: count, news: z.optional(text(200)) })) });
export type Said = z.infer<typeof said>;

export const SAID: DocumentKind<Said> = {
  name: 'dragon',
  file: 'dragon.json',
  format: jsonFormat(said),
  initial: { topics: [] },
};

/** The first piece of news that is still fresh, or else the saying that has rested longest. It needs two sayings at least. */
export function nextRemark(remarks: Remark[], { topics }: Said): { line: string; said: Said } {
  const placeOf = ({ topic }: Remark): number => topics.findIndex((each) => each.topic === topic);
  const open = remarks.filter(({ topic }) => topic !== topics.at(-1)?.topic);
  const fresh = open.find((each) => each.news !== undefined && each.news !== topics[placeOf(each)]?.news);
  const sayings = open.filter(({ news }) => news === undefined).toSorted((a, b) => placeOf(a) - placeOf(b));
  const chosen = fresh ?? at(sayings, 0);
  const { topic, lines, news } = chosen;
  const times = topics[placeOf(chosen)]?.times ?? 0;
  return {
    line: at(lines, wrapped(times, lines.length)),
    said: { topics: [...topics.filter((each) => each.topic !== topic), { topic, times: times + 1, news }] },
  };
}
