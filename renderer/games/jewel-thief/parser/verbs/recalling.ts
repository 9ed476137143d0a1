import type { Situation } from '../../rules/state';
import type { Character } from '../../world/model';
import { type Meaning, remark } from '../meaning';
import { singular, wordsOf } from '../words/names';

const quotedIn = (text: string): string[] => [...text.matchAll(/[“"]([^”"]+)[”"]/g)].map(([, words = '']) => words);

/** What somebody has said in the thief's hearing, the latest first. */
function speechesOf({ world, state, room, npcs }: Situation, { name }: Character): string[] {
  const notes = state.journal.filter(({ title }) => title === name).map(({ text }) => text);
  // A scene does not say who speaks, so it counts only when there is nobody else.
  const scenes = npcs.length === 1 ? (world.scenes.get(`room:${room.id}`) ?? []) : [];
  return [
    ...scenes.flatMap(({ text }) => (/^[“"]/.test(text) ? quotedIn(text) : [])),
    ...notes.flatMap((text) => (quotedIn(text).length > 0 ? quotedIn(text) : [text])),
  ]
    .map((words) => words.replace(/,$/, '.'))
    .reverse();
}

/** Asked about something that they have mentioned, but have no topic for, people stand by what they said. */
export function recalling(now: Situation, npc: Character, words: string[]): Meaning | undefined {
  const sought = words.map(singular);
  const found = (text: string): string[] => sought.filter((word) => wordsOf(text).map(singular).includes(word));
  const [speech] = speechesOf(now, npc)
    .filter((text) => found(text).length * 2 >= sought.length && found(text).length > 0)
    .sort((a, b) => found(b).length - found(a).length);
  return speech === undefined ? undefined : remark(`${npc.name} can only tell you again: “${speech}”`);
}
