import type { ReactElement } from 'react';
import { grouped } from '../../core/words';

interface MeterProps {
  label: string;
  value: number;
  most: number;
  tone: 'health' | 'energy' | 'danger';
}

/** A bar that drains, leaving a pale trace of what was just lost. */
export function Meter({ label, value, most, tone }: MeterProps): ReactElement {
  const scale = `${most > 0 ? Math.min(1, value / most) : 0} 1`;
  return (
    <div className={`meter ${tone}`}>
      <p>
        <span>{label}</span> <b>{`${grouped(value)} / ${grouped(most)}`}</b>
      </p>
      <div aria-hidden>
        <i style={{ scale }} />
        <i style={{ scale }} />
      </div>
    </div>
  );
}
