import './run-summary.css';
import type { ReactElement, ReactNode } from 'react';
import { classes } from '../format';

interface RunSummaryProps {
  /** Whoever won it. */
  figure: string;
  isWin: boolean;
  headline: string;
  children: ReactNode;
}

/** How a climb, a journey or a match ended, as it ends and later in Records. */
export function RunSummary({ figure, isWin, headline, children }: RunSummaryProps): ReactElement {
  return (
    <article className={classes('run-summary', isWin && 'won')}>
      <img src={figure} alt="" />
      <div className="stack">
        <h3>{headline}</h3>
        {children}
      </div>
    </article>
  );
}

interface PastRunsProps<Summary> {
  title: string;
  summaries: Summary[];
  /** Said while there are none. */
  invitation: string;
  Run(props: { summary: Summary }): ReactElement;
}

export function PastRuns<Summary>({ title, summaries, invitation, Run }: PastRunsProps<Summary>): ReactElement {
  return (
    <section className="past-runs stack" aria-label={title}>
      <h3>{title}</h3>
      {summaries.length === 0 && <p className="muted">{invitation}</p>}
      {summaries.map((summary, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two runs can be alike in every way.
        <Run key={place} summary={summary} />
      ))}
    </section>
  );
}
