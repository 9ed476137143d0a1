import type { ReactElement } from 'react';
import { streakOn } from '../../../core/streaks';
import { counted } from '../../../core/words';
import { today } from '../../../platform/dates';
import type { Host } from '../../../platform/host';
import { useObserved } from '../../../platform/observable';
import { Button } from '../../../ui/components/button';
import { dateText } from '../../../ui/format';
import { dailyBoards } from '../days';
import { storedProgress } from '../documents';
import type { DailyBoard } from '../rules/daily';
import type { PracticeSession } from '../session/practice';
import { RuleCard } from './rule-card';
import { UntimedBoard } from './untimed-board';

interface DailyBoardProps {
  host: Host<PracticeSession>;
  board: DailyBoard;
  leave(): void;
}

export function Daily({ host, board, leave }: DailyBoardProps): ReactElement {
  const progress = useObserved(storedProgress);
  const { wonOnTime } = useObserved(dailyBoards);
  const isNewcomer = !progress.knowsTheRule && Object.keys(progress.road.stars).length === 0;
  return (
    <UntimedBoard
      host={host}
      heading={
        <>
          <h1>Daily</h1>
          <p>{dateText(board.day)}</p>
        </>
      }
      back={{ label: 'Leave the daily board', go: leave }}
      tip="The same board for everyone, and harder each day from Monday to Sunday."
      par={board.par}
      hidden={isNewcomer}
      onward={
        <>
          <b>Streak: {counted(streakOn(today(), wonOnTime), 'day')}.</b>
          <Button look="primary" first onClick={leave}>
            Continue
          </Button>
        </>
      }
    >
      {isNewcomer && <RuleCard stakes="daily" onClose={leave} />}
    </UntimedBoard>
  );
}
