import './tally.css';
import type { ReactElement } from 'react';
import { range } from '../../core/lists';
import { counted } from '../../core/words';
import { classes } from '../format';

const STAR = 'M0-11 3.1-3.7 10.8-3 5 2.2 6.7 9.8 0 5.8-6.7 9.8-5 2.2-10.8-3-3.1-3.7Z';

export function Tally({
  kind,
  path,
  lit,
  of,
  label,
}: {
  kind: string;
  path: string;
  lit: number;
  of: number;
  label: string;
}): ReactElement {
  return (
    <span className={`tally ${kind}`} role="img" aria-label={label}>
      {range(of).map((place) => (
        <svg key={place} viewBox="-12 -12 24 24" className={classes(place < lit && 'lit')} aria-hidden="true">
          <path d={path} />
          <ellipse cx="-3" cy="-2" rx="1.8" ry="1.1" />
        </svg>
      ))}
    </span>
  );
}

export function Stars({ earned }: { earned: number }): ReactElement {
  return <Tally kind="stars" path={STAR} lit={earned} of={3} label={`${counted(earned, 'star')} of 3`} />;
}
