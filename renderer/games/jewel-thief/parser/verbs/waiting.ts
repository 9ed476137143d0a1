import { range } from '../../../../core/lists';
import { perform } from '../../rules/actions';
import { guardsIn } from '../../rules/guards/patrols';
import type { Situation } from '../../rules/state';
import type { Clause } from '../clause';
import { doing, type Meaning, together } from '../meaning';

const LONGEST_WAIT = 20;

/** How long a guard takes to come through the room and go. If none will, it is one turn. */
function turnsUntilClear(start: Situation): number {
  const hasCompany = (now: Situation): boolean => guardsIn(now, now.room.id).length > 0;
  let now = start;
  for (let turns = 1; turns <= LONGEST_WAIT; turns++) {
    const next = perform(now.world, now.state, { type: 'wait' });
    if (next.foes.length > 0) return 1;
    if (hasCompany(now) && !hasCompany(next)) return turns;
    now = next;
  }
  return 1;
}

/** "wait", "wait 3", and "wait until he has gone". */
export function wait({ now, rest }: Clause): Meaning {
  const [, count] = /^(?:for )?([1-9]\d*)\b/.exec(rest) ?? [];
  const isForAGuard = /^(until|till|for)\b.*\b(go|goes|gone|leaves?|left|pass|passes|passed|clear)\b/i.test(rest);
  const turns = count ? Math.min(LONGEST_WAIT, Number(count)) : isForAGuard ? turnsUntilClear(now) : 1;
  return together(range(turns).map(() => doing({ type: 'wait' })));
}
