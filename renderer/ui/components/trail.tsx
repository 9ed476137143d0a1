import './trail.css';
import type { ReactElement } from 'react';
import { classes } from '../format';

export interface Stop {
  /** Who waits there, once that is known. */
  foe?: { name: string; figure: string } | undefined;
  isBoss?: boolean;
}

interface TrailProps {
  label: string;
  stops: Stop[];
  /** How many are behind the traveller. */
  reached: number;
  traveller: string;
  className?: string;
}

/** A path of encounters, and how far along it the player has come. */
export function Trail({ label, stops, reached, traveller, className }: TrailProps): ReactElement {
  return (
    <ol className={classes('trail', className)} aria-label={label}>
      {stops.map(({ foe, isBoss }, place) => {
        const isHere = place === reached;
        const shown = isHere ? { name: 'You', figure: traveller } : foe;
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a stop is known by its place.
          <li key={place} className={classes(place < reached && 'behind', isBoss && 'boss')} aria-current={isHere}>
            <b>{place + 1}</b>
            <span>{shown && <img src={shown.figure} alt={shown.name} />}</span>
          </li>
        );
      })}
    </ol>
  );
}
