import type { Condition, Moment, Subject, Term } from '../world/model';
import { countOf } from '../world/stock';
import type { Situation } from './state';

function passes(now: Situation, term: Term): boolean {
  switch (term.type) {
    case 'happened':
      return now.has(term.moment);
    case 'has':
      return countOf(now.carried, term.stack.item) >= term.stack.count;
    case 'in':
      return now.state.room === term.room;
    case 'wearing':
      return now.has(`worn:${term.item}`);
    case 'lit':
    case 'open':
      return now.has(`${term.type}:${term.item}`);
    case 'read':
      return now.state.journal.some(({ title }) => term.titles.includes(title));
    case 'alarm':
      return now.state.alarm >= term.level;
    case 'hidden':
      return now.state.hiding !== null;
    case 'seen':
      return now.has('seen:thief');
    case 'heard':
      return now.state.highestAlarm > 0;
    case 'fought':
      return now.state.fights > 0;
    case 'caught':
      return now.timesCaught >= term.count;
    case 'turns':
      return now.state.turns >= term.count;
  }
}

export function holds(now: Situation, condition: Condition): boolean {
  return condition.every((term) => passes(now, term) !== term.not);
}

/** A description as things stand: the first of the author's that fits any of the subjects, or else the usual one. */
export function described(now: Situation, subjects: (Subject | Moment)[], usual: string): string {
  const others = subjects.flatMap((subject) => now.world.descriptions.get(subject) ?? []);
  return others.find((other) => holds(now, other.if))?.text ?? usual;
}
