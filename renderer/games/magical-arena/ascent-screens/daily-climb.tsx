import '../screens/die.css';
import '../screens/arena.css';
import { type ReactElement, useState } from 'react';
import type { DailyProps } from '../../../ui/ledger';
import { openDailyClimb } from '../modes';
import { ClimbScreen } from './climb-screen';

export default function DailyClimb({ day, leave }: DailyProps): ReactElement {
  const [host, setHost] = useState(() => openDailyClimb(day));
  return (
    <div className="arena">
      <ClimbScreen key={host.key} host={host} isDaily back={leave} again={() => setHost(openDailyClimb(day))} />
    </div>
  );
}
