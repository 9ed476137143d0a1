import '../../screens/thief.css';
import './night-work.css';
import type { ReactElement, ReactNode } from 'react';
import { useModesTheme } from '../../../../platform/soundscape';
import { Backdrop } from '../../../../ui/components/screen';
import { useHelpTopic } from '../../screens/help-topic';
import type { PlaceId } from '../content/place-ids';
import { pictureOf } from './art';

/** Night Work's colours, music and help, over a picture of where the thief is. */
export function Night({ place, children }: { place: PlaceId | 'den'; children: ReactNode }): ReactElement {
  useModesTheme('prowl');
  useHelpTopic('night-work');
  return (
    <div className="thief night">
      <Backdrop art={pictureOf(place)} />
      {children}
    </div>
  );
}
