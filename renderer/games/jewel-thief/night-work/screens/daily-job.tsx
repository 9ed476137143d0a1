import { type ReactElement, useMemo, useState } from 'react';
import type { Day } from '../../../../core/days';
import { Host } from '../../../../platform/host';
import { useJob } from '../../../../platform/jobs';
import { placeOf } from '../code';
import { recipeOn } from '../days';
import { type JobDays, jobOn } from '../hosting';
import { attemptAt } from '../session';
import { making } from '../workers/jobs';
import { Casing } from './casing';
import { JobScreen } from './job-screen';
import { Night } from './night';

interface DailyJobProps {
  days: JobDays;
  day: Day;
  leave(): void;
  again(): void;
}

export default function DailyJob({ days, day, leave, again }: DailyJobProps): ReactElement {
  const [hosting] = useState(() => jobOn(days, day));
  const [resumed] = useState(() => Host.resume(hosting));
  const commission = useMemo(() => (resumed ? null : { recipe: recipeOn(day), tools: [] }), [resumed, day]);
  const { output, retry } = useJob(making, commission);
  const host = useMemo(() => resumed ?? (output && Host.open(hosting, attemptAt(output))), [resumed, output, hosting]);
  const back = { label: 'Back to the calendar', go: leave };
  return (
    <Night place={placeOf(recipeOn(day))}>
      {host ? <JobScreen host={host} back={back} again={again} /> : <Casing back={back} retry={retry} />}
    </Night>
  );
}
