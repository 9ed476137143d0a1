import type { Condition, Effect, Moment, Term } from '../../world/model';
import { flagCalled } from '../../world/model';
import { quoted } from '../../world/problems';
import { listIn } from '../tables/columns';
import type { HeistLine } from './heist-links';

const WHOLE = /^[+-]?\d{1,6}$/;

/** "give I01:2" as its first word, in lower case, and the rest. */
function wordAndRest(entry: string): [word: string, rest: string] {
  const [, word = '', rest = ''] = /^(\S*)\s*(.*)$/s.exec(entry) ?? [];
  return [word.toLowerCase(), rest];
}

/** The flags that a field of effects sets. A flag exists by being set somewhere. */
export function flagsSetBy(field: string): Moment[] {
  return listIn(field)
    .map(wordAndRest)
    .flatMap(([word, rest]) => (word === 'set' && rest ? [flagCalled(rest)] : []));
}

function numberAfter(line: HeistLine, word: string, rest: string): number[] {
  if (WHOLE.test(rest)) return [Number(rest)];
  line.refuse(`${quoted(word)} needs a whole number after it, as in “${word} 2”.`);
  return [];
}

function termsIn(line: HeistLine, entry: string, not = false): Term[] {
  const [word, rest] = wordAndRest(entry);
  if (rest === '' && (word === 'hidden' || word === 'seen' || word === 'heard' || word === 'fought'))
    return [{ type: word, not }];
  // An author may have had a flag of this name before it was a test.
  if (word === 'caught' && (rest === '' || WHOLE.test(rest)) && !line.isAFlag(entry))
    return [{ type: word, count: Number(rest || 1), not }];
  const about = line.holding(rest);
  switch (rest === '' ? '' : word) {
    case 'not':
      return termsIn(line, rest, !not);
    case 'has':
      return about.stock().map((stack) => ({ type: 'has', stack, not }));
    case 'in':
      return about.rooms().map(({ id }) => ({ type: 'in', room: id, not }));
    case 'wearing':
    case 'lit':
    case 'open':
      return about.items().map(({ id }) => ({ type: word as 'wearing' | 'lit' | 'open', item: id, not }));
    case 'read':
      return [{ type: 'read', titles: line.journalTitles(rest), not }];
    case 'alarm':
      return numberAfter(line, word, rest).map((level) => ({ type: 'alarm', level, not }));
    case 'turns':
      return numberAfter(line, word, rest).map((count) => ({ type: 'turns', count, not }));
    default:
      return line
        .holding(entry)
        .moments()
        .map((moment) => ({ type: 'happened', moment, not }));
  }
}

export function conditionIn(line: HeistLine, field: string): Condition {
  return listIn(line.field(field)).flatMap((entry) => termsIn(line, entry));
}

function effectsOf(line: HeistLine, entry: string): Effect[] {
  const [type, rest] = wordAndRest(entry);
  const about = line.holding(rest);
  if (rest === '' && (type === 'win' || type === 'lose')) return [{ type }];
  if (rest !== '') {
    if (type === 'give' || type === 'take') return about.stock().map((stack) => ({ type, stack }));
    if (type === 'set' || type === 'clear') return line.flags(rest).map((flag) => ({ type, flag }));
    if (type === 'alarm' || type === 'hurt') return numberAfter(line, type, rest).map((amount) => ({ type, amount }));
    if (type === 'move' || type === 'noise') return about.rooms().map(({ id }) => ({ type, room: id }));
    if (type === 'route') return about.characters('', 'monster').map(({ id }) => ({ type, guard: id }));
  }
  line.refuse(
    `${quoted(entry)} is not an effect. Write give or take and an item, set or clear and a word, alarm or hurt and a number, move or noise and a room, route and a guard, win, or lose.`,
  );
  return [];
}

export function effectsIn(line: HeistLine, field: string): Effect[] {
  return listIn(line.field(field)).flatMap((entry) => effectsOf(line, entry));
}
