import '../../../common/screens/game.css';
import type { ReactElement } from 'react';
import type { DailyScreenProps } from '../../../../../ui/daily';
import type { Questing } from '../mode';
import { JourneyScreen } from './journey-screen';

export function DailyEncounter({ host, leave, again }: DailyScreenProps<Questing>): ReactElement {
  return (
    <div className="quest">
      <JourneyScreen host={host} leave={leave} again={again} />
    </div>
  );
}
