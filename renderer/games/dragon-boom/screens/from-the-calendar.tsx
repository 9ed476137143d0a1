import './round.css';
import { type ReactElement, use, useState } from 'react';
import type { DailyProps } from '../../../ui/ledger';
import { openDaily } from '../chosen-modes';
import { dailyBoard } from '../rules/daily';
import { stageReady } from '../scene/stage';
import { Daily } from './daily';
import { Sky } from './scenery';

export default function FromTheCalendar({ day, leave }: DailyProps): ReactElement {
  use(stageReady);
  const [board] = useState(() => dailyBoard(day));
  const [host] = useState(() => openDaily(board));
  return (
    <>
      <Sky place="fair" />
      <Daily host={host} board={board} leave={leave} />
    </>
  );
}
