import { type ReactElement, useMemo } from 'react';
import emerald from '../../../../../assets/art/hoard/treasures/emerald.svg';
import { Button } from '../../../../ui/components/button';
import { Tipped } from '../../../../ui/components/tipped';
import { classes } from '../../../../ui/format';
import { isOver, NIGHTS, ordersFor, starsIn } from '../career';
import type { Career, Job } from '../schema';
import { gradeText, LESSONS, nextStandingText, pounds, retirementText, standingFor } from '../text/play';
import { JobCard, Offer } from './job-card';
import { StarRow } from './stars';
import { ToolShelf } from './tool-shelf';

interface CareerBoardProps {
  career: Career;
  onChange(career: Career): void;
  take(job: Job): void;
  resume(): void;
  walkAway(): void;
  beginAnother(): void;
}

function Nights({ career: { results } }: { career: Career }): ReactElement {
  return (
    <ol className="night-nights" aria-label="Nights">
      {[...NIGHTS.entries()].map(([night, [grade]]) => {
        const result = results[night];
        return (
          <li key={night} className={classes(result && 'done')} aria-current={night === results.length}>
            <Tipped tip={result ? `${result.title}: ${pounds(result.takings)}` : gradeText(grade)}>
              {night + 1}
              {result && <StarRow stars={result.stars} />}
            </Tipped>
          </li>
        );
      })}
    </ol>
  );
}

function Offers({ career, take }: Pick<CareerBoardProps, 'career' | 'take'>): ReactElement[] {
  const { seed, results } = career;
  // Buying a tool changes the career, and must not have the night's jobs made again.
  const commissions = useMemo(() => ordersFor({ seed, results }).map((order) => ({ order })), [seed, results]);
  return commissions.map((commission, place) => (
    <Offer key={commission.order.seed} commission={commission} first={place === 0} take={take} />
  ));
}

function Retirement({ career, beginAnother }: Pick<CareerBoardProps, 'career' | 'beginAnother'>): ReactElement {
  const stars = starsIn(career);
  const { rank, text } = standingFor(stars);
  return (
    <section className="panel night-retirement">
      <img src={emerald} alt="" />
      <div className="stack">
        <b>{retirementText(career.purse, stars, 3 * NIGHTS.length)}</b>
        <h2>
          <small>Your rank</small> {rank}
        </h2>
        <p>{text}</p>
        <small>{nextStandingText(stars)}</small>
        <Button look="primary" first onClick={beginAnother}>
          Begin another career
        </Button>
      </div>
    </section>
  );
}

export function CareerBoard({
  career,
  onChange,
  take,
  resume,
  walkAway,
  beginAnother,
}: CareerBoardProps): ReactElement {
  const { attempt, results, purse } = career;
  const lesson = LESSONS[results.length];
  return (
    <>
      <div className="panel night-career">
        <b className="night-label" aria-hidden>
          Night
        </b>
        <Nights career={career} />
        <b className="night-purse" data-tip="Your purse">
          {pounds(purse)}
        </b>
        {lesson && <p>{lesson}</p>}
        <ToolShelf career={career} onChange={onChange} />
      </div>
      <div className="night-offers">
        {isOver(career) ? (
          <Retirement career={career} beginAnother={beginAnother} />
        ) : attempt ? (
          <JobCard place={attempt.job.place} grade={attempt.job.grade} job={attempt.job}>
            <Button look="primary" first onClick={resume}>
              Continue the job
            </Button>
            <Button onClick={walkAway}>Choose another</Button>
          </JobCard>
        ) : (
          <Offers career={career} take={take} />
        )}
      </div>
    </>
  );
}
