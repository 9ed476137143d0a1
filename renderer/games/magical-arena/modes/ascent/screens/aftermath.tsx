import { type ReactElement, useMemo } from 'react';
import type { Day } from '../../../../../core/days';
import { useJob } from '../../../../../platform/jobs';
import { useObserved } from '../../../../../platform/observable';
import { Button } from '../../../../../ui/components/button';
import { useFocusFirst } from '../../../../../ui/input/focus';
import { storedArena } from '../../../documents';
import { RELIC_IDS, RELICS } from '../content/relics';
import { RANKS } from '../content/tower';
import { lockedAfter } from '../rules/hoard';
import { isWin, summaryOf } from '../rules/progress';
import type { FightSnapshot, Run, Slip } from '../schema';
import { rankOpenedText } from '../text/climb';
import { causeText, luckText, REVIEWING } from '../text/review';
import { causeJob } from '../workers/jobs';
import { ClimbSummary } from './climb-summary';
import { MisplayNote } from './misplay';
import { Medallion, TraitText } from './relics';

/** Skill and luck in the fight that has just ended, told apart, and what a defeat was owed to. */
export function Review({ run, fight, slip }: { run: Run; fight: FightSnapshot; slip: Slip | null }): ReactElement {
  const { stage } = run;
  const defeat = useMemo(
    () => (stage.kind === 'lost' ? { climber: run, foe: stage.foe, slip } : null),
    [run, stage, slip],
  );
  const { output: cause } = useJob(causeJob, defeat);
  return (
    <section className="ascent-review panel" aria-label="How the fight went">
      {defeat && (
        <>
          <h3>Cause</h3>
          <p role="status">{cause ? causeText(cause, run) : REVIEWING}</p>
        </>
      )}
      {slip?.worst && (
        <>
          <h3>Skill</h3>
          <MisplayNote misplay={slip.worst} />
        </>
      )}
      <h3>Luck</h3>
      <p>{luckText(fight.luck)}</p>
    </section>
  );
}

interface EndingProps {
  /** For a daily climb. */
  day: Day | undefined;
  run: Run;
  again(): void;
  /** For a daily climb, which opens no rank. */
  toCalendar: (() => void) | undefined;
}

export function Ending({ run, day, again, toCalendar }: EndingProps): ReactElement {
  const summary = summaryOf(run);
  const stillLocked = lockedAfter(useObserved(storedArena).ascent);
  const unlocked = RELIC_IDS.filter((relic) => run.locked.includes(relic) && !stillLocked.includes(relic));
  const next = isWin(summary) && !toCalendar && RANKS[summary.rank + 1];
  return (
    <section ref={useFocusFirst()} className="ascent-ending panel" aria-label="The run">
      <ClimbSummary summary={{ ...summary, day }} />
      <div className="stack">
        {next && <p>{rankOpenedText(next)}</p>}
        {unlocked.map((relic) => (
          <p key={relic} className="ascent-relic">
            <Medallion relic={relic} />
            <span>
              Unlocked: <TraitText trait={RELICS[relic]} />
            </span>
          </p>
        ))}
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
      </div>
    </section>
  );
}
