import type { ReactElement, ReactNode } from 'react';

/** Names on the left, figures on the right. */
export function Facts({ rows }: { rows: readonly (readonly [name: string, figure: ReactNode])[] }): ReactElement {
  return (
    <dl className="facts">
      {rows.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
