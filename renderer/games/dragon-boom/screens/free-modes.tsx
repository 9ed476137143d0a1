import { type ReactElement, useState } from 'react';
import target from '~icons/game-icons/archery-target';
import brush from '~icons/game-icons/paint-brush';
import sun from '~icons/game-icons/sunrise';
import ticket from '~icons/game-icons/ticket';
import { streakOn } from '../../../core/streaks';
import { counted } from '../../../core/words';
import { dayOf } from '../../../platform/dates';
import { useObserved } from '../../../platform/observable';
import { freshSeed } from '../../../platform/seed';
import { Button } from '../../../ui/components/button';
import { PromptDialog } from '../../../ui/components/prompt-dialog';
import { useNow } from '../../../ui/now';
import { decodeBoard } from '../common/rules/board-code';
import { dealBoard } from '../common/rules/deal';
import type { Navigation } from '../common/steps';
import { NOT_A_CODE } from '../common/text';
import { storedProgress } from '../documents';
import { dailyBoards } from '../modes/daily-board/documents';

/** The ways to play that cost no life. */
export function FreeModes({ go }: Navigation): ReactElement {
  const progress = useObserved(storedProgress);
  const today = dayOf(useNow(true));
  const days = useObserved(dailyBoards);
  const streak = streakOn(today, days.wonOnTime);
  const [asking, setAsking] = useState(false);

  const openCode = (code: string): string | null => {
    const board = decodeBoard(code);
    if (!board) return NOT_A_CODE;
    setAsking(false);
    go({ type: 'practise', board });
    return null;
  };

  return (
    <div className="row">
      <Button
        icon={target}
        onClick={() =>
          go({
            type: 'practise',
            board: progress.practice ? undefined : dealBoard(progress.lastLevel, freshSeed()).board,
          })
        }
      >
        {progress.practice?.shots.length ? 'Continue practice' : 'Practice'}
      </Button>
      <Button icon={sun} onClick={() => go({ type: 'daily', day: today })}>
        {today in days.results ? 'Daily board cleared' : 'Daily board'}
        {streak > 0 && ` · ${counted(streak, 'day')}`}
      </Button>
      <Button icon={ticket} onClick={() => setAsking(true)}>
        Enter a code
      </Button>
      <Button icon={brush} onClick={() => go({ type: 'designer' })}>
        Designer
      </Button>
      {asking && (
        <PromptDialog
          title="Play a shared board"
          label="Board code"
          action="Open in practice"
          onSubmit={openCode}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
