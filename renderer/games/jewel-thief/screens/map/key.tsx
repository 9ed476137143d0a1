import type { ReactElement } from 'react';
import { EchoFigure, GuardFigure, RiskMark } from './figures';
import { INK, LEGEND, WayOut } from './symbols';

const LOOT: (typeof LEGEND)[number] = ['Loot', <path key="loot" d="M0 -10 10 0 0 10 -10 0Z" fill={INK.brass} />];

const OF_STEALTH: typeof LEGEND = [
  ['Way out', <WayOut key="out" />],
  ['Guard’s next room', <GuardFigure key="next" number={0} tag="" look="dotted" />],
  ['Guard on another floor', <EchoFigure key="echo" number={0} tag="" isAbove />],
  ['Safe', <RiskMark key="safe" risk="safe" />],
  ['Heard', <RiskMark key="heard" risk="heard" />],
  ['Seen', <RiskMark key="seen" risk="seen" />],
  ['Chased', <RiskMark key="chased" risk="chased" />],
  ['Caught', <RiskMark key="caught" risk="caught" />],
  ['No telling', <RiskMark key="unsure" risk="unsure" />],
];

/** It stands beside the plan and not on it, so that no zoom or pan can cut it off. */
export function MapKey({ isGuarded }: { isGuarded: boolean }): ReactElement {
  return (
    <ul className="map-key" aria-label="Key">
      {[...LEGEND, LOOT, ...(isGuarded ? OF_STEALTH : [])].map(([label, symbol]) => (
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
