import { isDark } from '../../rules/sight';
import type { HeistState } from '../../session/heist';
import type { Detail } from '../../world/model';

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

export const anyOf = (names: string[]): RegExp =>
  new RegExp(`(?<![\\p{L}\\d])(${names.map(escaped).join('|')})(?![\\p{L}\\d])`, 'iu');

/** Of a thing's names, the first is the likeliest to be what it is: the hatch, and not the wall that it is in. */
export const nameIn = (text: string, { names }: Detail): string | undefined =>
  names.find((name) => anyOf([name]).test(text));

/** As in the transcript, only the scenery that the text has named since the thief came in. */
export function sceneryIn({ now, transcript }: HeistState): [name: string, index: number][] {
  const since = transcript.slice(transcript.findLastIndex(({ tone }) => tone === 'room') + 1);
  const prose = since.flatMap(({ tone, text }) => (tone === 'text' ? text : [])).join('\n');
  return (isDark(now) ? [] : now.room.details).flatMap((detail, index) => {
    const name = nameIn(prose, detail);
    return name ? [[name, index]] : [];
  });
}
