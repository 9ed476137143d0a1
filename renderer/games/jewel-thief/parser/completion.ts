import type { Situation } from '../rules/state';
import { DIRECTIONS } from '../world/model';
import { type Noun, Scope } from './scope';
import { PHRASES, sentenceOf, type Verb } from './vocabulary';

const OPENINGS = [...Object.values(PHRASES).map(([first]) => first), 'take', 'look', 'examine', 'map', ...DIRECTIONS];

/** Scenery and rooms not yet seen are left out: finding those is the game. */
function objectsFor(verb: Verb, now: Situation): string[] {
  const scope = new Scope(now);
  const names = (nouns: Noun[]): string[] => nouns.map((noun) => noun.names[0]?.toLowerCase() ?? '');
  const ways = DIRECTIONS.filter((direction) => now.room.exits[direction]);
  const objects: Partial<Record<Verb, () => string[]>> = {
    go: () => [...ways, ...names(scope.visited)],
    flee: () => ways,
    inspect: () => names(scope.things),
    take: () => names(scope.lying),
    drop: () => names(scope.carried),
    use: () => names(scope.carried),
    equip: () => names(scope.carried),
    attack: () => names(scope.foes),
    talk: () => names(scope.npcs),
    trade: () => names(scope.npcs),
    load: () => ['checkpoint'],
  };
  return objects[verb]?.() ?? [];
}

/** The lines that a partly typed one could become. */
export function completions(now: Situation, typed: string): string[] {
  const start = typed.trimStart().toLowerCase();
  if (start === '') return [];
  const sentence = /\s/.test(start) ? sentenceOf(start) : null;
  const openings = OPENINGS.filter((opening) => opening.startsWith(start) && opening !== start);
  if (!sentence) return openings;

  const lead = sentence.rest === '' ? start : start.slice(0, start.lastIndexOf(sentence.rest));
  const objects = objectsFor(sentence.verb, now).filter((name) => ` ${name}`.includes(` ${sentence.rest}`));
  return [...openings, ...new Set(objects.map((name) => `${lead.trimEnd()} ${name}`))].filter((line) => line !== start);
}
