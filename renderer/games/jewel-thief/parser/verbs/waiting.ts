import { range } from '../../../../core/lists';
import { perform } from '../../rules/actions';
import { guardsIn, roomsAround } from '../../rules/guards/patrols';
import type { Situation } from '../../rules/state';
import type { Clause } from '../clause';
import { doing, type Meaning, remark, together } from '../meaning';

const LONGEST_WAIT = 20;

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

/** "wait", "wait 3", "wait until he has gone" and "wait until it is clear". */
export function wait({ now, rest }: Clause): Meaning {
  const [, count] = /^(?:for )?([1-9]\d*)\b/.exec(rest) ?? [];
  const isForAGuard = /^(until|till|for)\b.*\b(go|goes|gone|leaves?|left|pass|passes|passed)\b/i.test(rest);
  const isForSafety = /^(until|till|for)\b.*\b(clear|safe|quiet)\b/i.test(rest);
  const until = isForSafety ? turnsUntilSafe : isForAGuard ? turnsUntilGone : () => 1;
  const turns = count ? Math.min(LONGEST_WAIT, Number(count)) : until(now);
  if (turns === 0) return remark('It is clear now: no guard is here or in the next room.');
  return together(range(turns).map(() => doing({ type: 'wait' })));
}
