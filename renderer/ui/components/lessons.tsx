import type { ReactElement, ReactNode } from 'react';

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
