import './records.css';
import type { ReactElement } from 'react';
import { bestOf, sum } from '../../../../core/lists';
import { counted } from '../../../../core/words';
import { useObserved } from '../../../../platform/observable';
import { Facts } from '../../../../ui/components/facts';
import { classes } from '../../../../ui/format';
import { storedNightWork } from '../../documents';
import { BLURB, gradeText, NO_JOBS_YET, pounds, standingFor } from '../text/play';
import { pictureOf } from './art';
import { StarRow } from './stars';

const LATEST_SHOWN = 5;

export function NightWorkRecords(): ReactElement {
  const { wins, recent, pastCareers } = useObserved(storedNightWork);
  const best = pastCareers.length > 0 ? bestOf(pastCareers, ({ stars }) => stars) : null;
  const careers: [string, string][] = best
    ? [
        ['Best career', `${standingFor(best.stars).rank}, ${counted(best.stars, 'star')}`],
        ['Greatest fortune', pounds(Math.max(...pastCareers.map(({ fortune }) => fortune)))],
      ]
    : [];
  const grades = Object.entries(wins).map(([grade, { jobs, perfect }]): [string, string] => [
    gradeText(Number(grade)),
    `${counted(jobs, 'job')}, ${perfect} with every star`,
  ]);
  const isUnmet = sum(Object.values(wins).map(({ jobs }) => jobs)) === 0;
  return (
    <section className={classes('thief-case night-case stack', isUnmet && 'unmet')}>
      <div style={{ backgroundImage: `url("${pictureOf('museum')}")` }} />
      <h2>Night Work</h2>
      {isUnmet ? <p className="muted">{`${BLURB} ${NO_JOBS_YET}`}</p> : <Facts rows={[...careers, ...grades]} />}
      <ul className="night-latest">
        {[...recent.slice(0, LATEST_SHOWN).entries()].map(([place, { title, code, stars }]) => (
          <li key={place}>
            <span>{title}</span> <small>{code}</small> <StarRow stars={stars} />
          </li>
        ))}
      </ul>
    </section>
  );
}
