import '../../../common/screens/die.css';
import '../../../common/screens/arena.css';
import type { ReactElement } from 'react';
import type { DailyScreenProps } from '../../../../../ui/daily';
import type { Ascent } from '../mode';
import { ClimbScreen } from './climb-screen';

export function DailyClimb({ host, day, leave, again, giveUp }: DailyScreenProps<Ascent>): ReactElement {
  return (
    <div className="arena">
      <ClimbScreen host={host} day={day} back={leave} again={again} giveUp={giveUp} />
    </div>
  );
}
