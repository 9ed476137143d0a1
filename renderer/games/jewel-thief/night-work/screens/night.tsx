import '../../screens/thief.css';
import './night-work.css';
import type { ReactElement, ReactNode } from 'react';
import { Backdrop } from '../../../../ui/components/screen';
import type { PlaceId } from '../content/place-ids';
import { pictureOf } from './art';

/** Night Work's colours, over a picture of where the thief is. */
export function Night({ place, children }: { place: PlaceId | 'den'; children: ReactNode }): ReactElement {
  return (
    <div className="thief night">
      <Backdrop art={pictureOf(place)} />
      {children}
    </div>
  );
}
