import '../../../common/screens/round.css';
import type { ReactElement } from 'react';
import { use } from 'react';
import { streakOn } from '../../../../../core/streaks';
import { today } from '../../../../../platform/dates';
import { useObserved } from '../../../../../platform/observable';
import { Button } from '../../../../../ui/components/button';
import type { DailyScreenProps } from '../../../../../ui/daily';
import { dateText } from '../../../../../ui/format';
import type { Puzzling } from '../../../common/mode';
import { phaserReady } from '../../../common/scene/phaser-game';
import { PuzzleScreen } from '../../../common/screens/puzzle-screen';
import { RuleCard } from '../../../common/screens/rule-card';
import { Sky } from '../../../common/screens/scenery';
import { storedProgress } from '../../../documents';
import { dailyBoards } from '../documents';
import { dailyBoard } from '../rules/daily';
import { streakText, TIP } from '../text';

export function DailyBoardScreen({ host, day, leave }: DailyScreenProps<Puzzling>): ReactElement {
  use(phaserReady);
  const progress = useObserved(storedProgress);
  const streak = streakOn(today(), useObserved(dailyBoards).wonOnTime);
  const isNewcomer = !progress.knowsTheRule && Object.keys(progress.road.stars).length === 0;
  return (
    <>
      <Sky place="fair" />
      <PuzzleScreen
        host={host}
        heading={
          <>
            <h1>Daily</h1>
            <p>{dateText(day)}</p>
          </>
        }
        back={{ label: 'Leave the daily board', go: leave }}
        topic="daily"
        tip={TIP}
        par={dailyBoard(day).par}
        hidden={isNewcomer}
        onward={
          <>
            {streak > 0 && <b>{streakText(streak)}</b>}
            <Button look="primary" first onClick={leave}>
              Continue
            </Button>
          </>
        }
      >
        {isNewcomer && <RuleCard stakes="daily" onClose={leave} />}
      </PuzzleScreen>
    </>
  );
}
