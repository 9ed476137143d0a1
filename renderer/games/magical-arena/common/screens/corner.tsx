import './corner.css';
import type { ReactElement, ReactNode } from 'react';
import { Meter } from '../../../../ui/components/meter';
import type { Side } from '../rules/dice';
import type { Vitals } from '../rules/player';
import { StatName } from './stat-field';

interface CornerProps {
  side: Side;
  name: string;
  vitals: Vitals;
  /** The fighter's figure, and whatever else is theirs. */
  children: ReactNode;
}

export function Corner({ side, name, vitals, children }: CornerProps): ReactElement {
  return (
    <section className={`arena-corner side-${side}`} aria-label={name}>
      <div className="panel">
        <h2>{name}</h2>
        <Meter label="Health" tone="health" value={vitals.health} most={vitals.mostHealth} />
        <p className="setting">
          <span>
            <StatName stat="strength" /> <b>{vitals.strength}</b>
          </span>
          <span>
            <StatName stat="attack" /> <b>{vitals.attack}</b>
          </span>
        </p>
      </div>
      {children}
    </section>
  );
}
