import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { at } from '../../../../core/lists';
import { Host } from '../../../../platform/host';
import { useJob } from '../../../../platform/jobs';
import { freshSeed } from '../../../../platform/seed';
import { storedNightWork } from '../../documents';
import { newCareer, ordersFor } from '../career';
import { careerJob } from '../hosting';
import type { Job } from '../schema';
import { attemptAt, type JobSession } from '../session';
import { making } from '../workers/jobs';
import { Casing } from './casing';

/** Begins a career, and takes the first job on offer without asking. */
export function FirstJob({ leave, play }: { leave(): void; play(host: Host<JobSession>): void }): ReactElement {
  const [career] = useState(() => newCareer(freshSeed()));
  const [commission] = useState({ order: at(ordersFor(career), 0) });
  const { output, retry } = useJob(making, commission);
  const take = useEffectEvent((job: Job): void => {
    void storedNightWork.change({ career });
    play(Host.begin(careerJob, attemptAt(job)));
  });
  useEffect(() => {
    if (output) take(output);
  }, [output]);
  return <Casing back={{ label: 'Back to the worlds', go: leave }} retry={retry} />;
}
