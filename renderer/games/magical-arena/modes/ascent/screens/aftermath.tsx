import type { ReactElement } from 'react';
import { Button } from '../../../../../ui/components/button';
import { useFocusFirst } from '../../../../../ui/input/focus';
import { Die } from '../../../common/screens/die';
import { RANKS } from '../content/tower';
import { isWin } from '../rules/progress';
import type { FightSnapshot, Slip, Summary } from '../schema';
import { luckText, slipText } from '../text';
import { ClimbSummary } from './climb-summary';

/** Skill and luck in the fight that has just ended, told apart. */
export function Review({ clash, slip }: { clash: FightSnapshot; slip: Slip | null }): ReactElement {
  return (
    <section className="ascent-review panel" aria-label="How the fight went">
      <h3>Skill</h3>
      <div>
        <p>{slip ? slipText(slip) : 'No choice of yours cost much, as far as can be estimated.'}</p>
        {slip && (
          <p className="ascent-slip">
            You had
            {slip.table.hand.map((face, die) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a die is known by its place in the hand.
              <Die key={die} face={face} side="a" />
            ))}
            against attack <Die face={slip.table.attackDie} side="b" /> defence{' '}
            <Die face={slip.table.defenceDie} side="b" />
          </p>
        )}
      </div>
      <h3>Luck</h3>
      <p>{luckText(clash.luck)}</p>
    </section>
  );
}

interface EndingProps {
  summary: Summary;
  again(): void;
  /** For a daily climb, which opens no rank. */
  toCalendar: (() => void) | undefined;
}

export function Ending({ summary, again, toCalendar }: EndingProps): ReactElement {
  const next = isWin(summary) && !toCalendar && RANKS[summary.rank + 1];
  return (
    <section ref={useFocusFirst()} className="ascent-ending panel" aria-label="The run">
      <ClimbSummary summary={summary} />
      {next && (
        <p>
          The rank of {next.name} is open. {next.text}
        </p>
      )}
      <div className="row">
        {toCalendar && (
          <Button look="primary" first onClick={toCalendar}>
            To the calendar
          </Button>
        )}
        <Button look={toCalendar ? 'plain' : 'primary'} first={!toCalendar} onClick={again}>
          Climb again
        </Button>
      </div>
    </section>
  );
}
