import type { ReactElement, ReactNode } from 'react';
import { Keyed } from './keyed';

export function Lessons({ children }: { children: ReactNode }): ReactElement {
  return <ol className="lessons">{children}</ol>;
}

/** One illustrated step of a "How to play". */
export function Lesson({
  title,
  picture,
  children,
}: {
  title: string;
  picture: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <li>
      <div className="lesson-picture" aria-hidden>
        {picture}
      </div>
      <h3>{title}</h3>
      <p>{children}</p>
    </li>
  );
}

/** The small print under the lessons, for looking up. */
export function Terms({ terms }: { terms: Record<string, string> }): ReactElement {
  return (
    <dl className="terms">
      {Object.entries(terms).map(([term, text]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>
            <Keyed text={text} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
