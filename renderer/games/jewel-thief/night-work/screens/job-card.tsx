import './job-card.css';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { at } from '../../../../core/lists';
import { useJob } from '../../../../platform/jobs';
import { Button } from '../../../../ui/components/button';
import { GRADES } from '../content/grades';
import type { PlaceId } from '../content/place-ids';
import type { Order } from '../job';
import type { Job } from '../schema';
import { gradeText, obstaclesText, PLACE_NAMES, pounds } from '../text/play';
import { making } from '../workers/jobs';
import { pictureOf } from './art';

interface JobCardProps {
  place: PlaceId;
  grade: number;
  /** Null while it is being made. */
  job: Job | null;
  children: ReactNode;
}

export function JobCard({ place, grade, job, children }: JobCardProps): ReactElement {
  return (
    <section className="panel night-card" aria-label={PLACE_NAMES[place]}>
      <div className="picture">
        <img src={pictureOf(place)} alt="" />
        <small>{`${gradeText(grade)}${job ? ` · Par ${job.best.turns}` : ''}`}</small>
        <b>{pounds(at(GRADES, grade - 1).fee)}</b>
      </div>
      <h2>{job?.title ?? PLACE_NAMES[place]}</h2>
      <p>
        {job && <b>{job.house}. </b>}
        {job?.story ?? 'Casing the place…'}
      </p>
      {job && <small>{obstaclesText(job)}</small>}
      <div className="row">{children}</div>
    </section>
  );
}

interface OfferProps {
  commission: { order: Order & { place: PlaceId } };
  first: boolean;
  take(job: Job): void;
}

/** One of a night's three jobs. Its button is there from the start, so that the focus has somewhere to be. */
export function Offer({ commission, first, take }: OfferProps): ReactElement {
  const { output: job = null, retry } = useJob(making, commission);
  const { place, grade } = commission.order;
  // The story makes the card taller, which can push the focus out of view.
  useEffect(() => {
    if (job) document.activeElement?.scrollIntoView({ block: 'nearest' });
  }, [job]);
  return (
    <JobCard place={place} grade={grade} job={job}>
      <Button look="primary" first={first} aria-disabled={!job && !retry} onClick={() => (job ? take(job) : retry?.())}>
        {retry ? 'Try again' : 'Take the job'}
      </Button>
    </JobCard>
  );
}
