import type { ReactElement } from 'react';
import { LEGEND } from './symbols';

/** It stands beside the plan and not on it, so that no zoom or pan can cut it off. */
export function MapKey(): ReactElement {
  return (
    <ul className="map-key" aria-label="Key">
      {LEGEND.map(([label, symbol]) => (
        <li key={label}>
          <svg viewBox="-26 -20 52 40" aria-hidden="true" textAnchor="middle">
            {symbol}
          </svg>
          {label}
        </li>
      ))}
    </ul>
  );
}
