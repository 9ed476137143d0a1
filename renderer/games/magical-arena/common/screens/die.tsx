import './die.css';
import type { ReactElement } from 'react';
import { at } from '../../../../core/lists';
import type { Side } from '../rules/dice';

/** Which of a three by three grid's places hold a pip, for each face. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ face, side }: { face: number; side: Side }): ReactElement {
  return (
    <svg className={`arena-die side-${side}`} viewBox="0 0 100 100" role="img" aria-label={`Die showing ${face}`}>
      {at(PIPS, face - 1).map((place) => (
        <circle key={place} cx={26 + (place % 3) * 24} cy={26 + Math.floor(place / 3) * 24} r={9} />
      ))}
    </svg>
  );
}
