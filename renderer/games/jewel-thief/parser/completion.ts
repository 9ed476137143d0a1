import { COMMANDS } from '../content/commands';
import { phrasesIn, repliesTo } from '../content/verbs';
import { openTopics } from '../rules/actions/dealing';
import type { Noun } from '../rules/nouns';
import type { Situation } from '../rules/state';
import { DIRECTIONS } from '../world/directions';
import { Scope } from './nouns/scope';
import { sentenceOf } from './words/sentence';

const OPENINGS = [
  ...Object.values(COMMANDS).flatMap((list) => phrasesIn(list).slice(0, 1)),
  'take',
  'look',
  'examine',
  'map',
  ...DIRECTIONS,
];

/** Scenery and rooms not yet seen are left out: finding those is the game. */
function objectsFor(verb: string, now: Situation): string[] {
  const scope = new Scope(now);
  const names = (nouns: Noun[]): string[] => nouns.map((noun) => noun.names[0]?.toLowerCase() ?? '');
  const ways = DIRECTIONS.filter((direction) => now.room.exits[direction]);
  const objects = new Map<string, () => string[]>(
    Object.entries({
      go: () => [...ways, ...names(scope.visited)],
      flee: () => ways,
      sneak: () => ways,
      peek: () => ways,
      inspect: () => names(scope.things),
      take: () => names(scope.lying),
      drop: () => names(scope.carried),
      use: () => names(scope.carried),
      equip: () => names(scope.carried),
      attack: () => names(scope.foes),
      talk: () => names(scope.npcs),
      trade: () => names(scope.npcs),
      ask: () =>
        now.npcs.flatMap((npc) =>
          openTopics(now, npc).map(({ names }) => `${npc.name} about ${names[0]}`.toLowerCase()),
        ),
      load: () => ['checkpoint'],
    }),
  );
  return objects.get(verb)?.() ?? (repliesTo(verb)?.thing ? names(scope.things) : []);
}

/** The lines that a partly typed one could become. */
export function completions(now: Situation, typed: string): string[] {
  const start = typed.trimStart().toLowerCase();
  if (start === '') return [];
  const sentence = /\s/.test(start) ? sentenceOf(start, now.world) : null;
  const openings = OPENINGS.filter((opening) => opening.startsWith(start) && opening !== start);
  if (!sentence) return openings;

  const lead = sentence.rest === '' ? start : start.slice(0, start.lastIndexOf(sentence.rest));
  const objects = objectsFor(sentence.verb, now).filter((name) => ` ${name}`.includes(` ${sentence.rest}`));
  return [...openings, ...new Set(objects.map((name) => `${lead.trimEnd()} ${name}`))].filter((line) => line !== start);
}
