import { range } from '../../../../core/lists';
import { perform } from '../../rules/actions';
import { guardsIn, roomsAround } from '../../rules/guards/patrols';
import { knownGuards } from '../../rules/guards/whereabouts';
import type { Situation } from '../../rules/state';
import { get } from '../../world/queries';
import type { Clause } from '../clause';
import { doing, type Meaning, refusal, remark, together } from '../meaning';
import { matching } from '../words/names';

const LONGEST_WAIT = 20;
const HOW_TO_WAIT =
  'You can wait some turns, as in “wait 3”; or until it is clear; or until a guard whom you know of is in a room that you know.';

const waiting = (turns: number): Meaning => together(range(turns).map(() => doing({ type: 'wait' })));
const hasCompany = (now: Situation): boolean => guardsIn(now, now.room.id).length > 0;
const isQuiet = (now: Situation): boolean =>
  [...roomsAround(now, now.room, 1).keys()].every((room) => guardsIn(now, room).length === 0);
const aTurnLater = ({ world, state }: Situation): Situation => perform(world, state, { type: 'wait' });

/** How long a guard takes to come through the room and go. If none will, it is one turn. */
function turnsUntilGone(start: Situation): number {
  let now = start;
  for (let turns = 1; turns <= LONGEST_WAIT; turns++) {
    const next = aTurnLater(now);
    if (next.foes.length > 0) return 1;
    if (hasCompany(now) && !hasCompany(next)) return turns;
    now = next;
  }
  return 1;
}

/** It is safe when no guard is within hearing of a step; or when one has just gone by, and none is about to come in. */
function turnsUntilSafe(start: Situation): number {
  let now = start;
  let hasHadCompany = false;
  for (let turns = 0; turns <= LONGEST_WAIT; turns++) {
    if (now.foes.length > 0) return 1;
    const next = aTurnLater(now);
    hasHadCompany ||= hasCompany(now);
    const isEmpty = !hasCompany(now) && !hasCompany(next) && next.foes.length === 0;
    if (isQuiet(now) || (hasHadCompany && isEmpty)) return turns;
    now = next;
  }
  return turnsUntilGone(start);
}

/** "Until Crimp is in the hall", or "until he comes". The thief waits only for what could be seen, heard or worked out. */
function untilThere({ now: start, scope }: Clause, condition: string): Meaning {
  const [, who = '', where = ''] =
    /^(.+?)(?:['’]s| is| has| gets?| comes?| goes| moves| arrives| reaches| enters)\b(?: back)?(?: (?:in|into|to|at)\b)?(.*)$/i.exec(
      condition,
    ) ?? [];
  const known = knownGuards(start).map(({ guard: { id } }) => ({ id, names: [get(start.world.characters, id).name] }));
  const guards = /^(he|she|(the )?guard)$/i.test(who) ? known : matching(who, known);
  const here = /^\s*(here)?$/i.test(where) ? [start.room] : [];
  const rooms = [...here, ...matching(where, [...scope.neighbours, ...scope.visited])].map(({ id }) => id);
  if (guards.length === 0 || rooms.length === 0) return refusal(HOW_TO_WAIT);

  const hasCome = (now: Situation): boolean =>
    knownGuards(now).some(
      ({ guard, room, turnsAgo }) => turnsAgo === 0 && rooms.includes(room) && guards.some(({ id }) => id === guard.id),
    );
  if (hasCome(start)) return remark('That is so already.');
  let [now, turns] = [start, 0];
  // As in any long wait, being spotted ends it.
  for (; turns < LONGEST_WAIT && !hasCome(now) && now.foes.length === 0; turns++) now = aTurnLater(now);
  return hasCome(now) ? waiting(turns) : refusal('You could not tell when that was. Try “wait until it is clear”.');
}

/** "wait", "wait 3", "wait until he has gone" and "wait until it is clear". */
export function wait(clause: Clause): Meaning {
  const { now, rest } = clause;
  const [, count] = /^(?:for )?([1-9]\d*)\b/.exec(rest) ?? [];
  const [, condition] = /^(?:until|till) (.+)$/i.exec(rest) ?? [];
  const isForAGuard = /^(until|till|for)\b.*\b(go|goes|gone|leaves?|left|pass|passes|passed)\b(?! (in)?to\b)/i.test(
    rest,
  );
  const isForSafety = /^(until|till|for)\b.*\b(clear|safe|quiet)\b/i.test(rest);
  if (condition && !isForAGuard && !isForSafety && now.world.guards.length > 0) return untilThere(clause, condition);
  const until = isForSafety ? turnsUntilSafe : isForAGuard ? turnsUntilGone : () => 1;
  const turns = count ? Math.min(LONGEST_WAIT, Number(count)) : until(now);
  return turns === 0 ? remark('It is clear now: no guard is here or in the next room.') : waiting(turns);
}
