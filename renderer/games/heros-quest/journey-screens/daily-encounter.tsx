import '../screens/quest.css';
import { type ReactElement, useState } from 'react';
import type { DailyProps } from '../../../ui/ledger';
import { openDailyEncounter } from '../modes';
import { JourneyScreen } from './journey-screen';

export default function DailyEncounter({ day, leave }: DailyProps): ReactElement {
  const [host, setHost] = useState(() => openDailyEncounter(day));
  return (
    <div className="quest">
      <JourneyScreen key={host.key} host={host} leave={leave} again={() => setHost(openDailyEncounter(day))} />
    </div>
  );
}
