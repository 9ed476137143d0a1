import type { ReactElement } from 'react';
import type { TurnHost } from '../../../../../platform/hosted-mode';
import { useObserved } from '../../../../../platform/observable';
import { freshSeed } from '../../../../../platform/seed';
import { Button } from '../../../../../ui/components/button';
import { LEVELS } from '../../../common/content/levels';
import type { Puzzling } from '../../../common/mode';
import { dealBoard } from '../../../common/rules/deal';
import { PuzzleScreen } from '../../../common/screens/puzzle-screen';
import { RuleCard } from '../../../common/screens/rule-card';
import type { Navigation } from '../../../common/steps';
import { storedProgress } from '../../../documents';
import { PRACTICE_TIP } from '../text';

interface PracticeProps extends Navigation {
  host: TurnHost<Puzzling>;
  showMe: boolean;
}

export function Practice({ host, showMe, go }: PracticeProps): ReactElement {
  const { knowsTheRule } = useObserved(storedProgress);
  const leave = (): void => go({ type: 'back' });
  const newBoards = (
    <>
      <h2>New board</h2>
      <div className="boom-tools levels">
        {Object.values(LEVELS).map(({ name, title }) => (
          <Button
            key={name}
            look="small"
            onClick={() => go({ type: 'practise', board: dealBoard(name, freshSeed()).board })}
          >
            {title}
          </Button>
        ))}
      </div>
    </>
  );
  return (
    <PuzzleScreen
      host={host}
      heading={<h1>Practice</h1>}
      back={{ label: 'Leave practice', go: leave }}
      topic="practice"
      tip={PRACTICE_TIP}
      showMe={showMe}
      hidden={!knowsTheRule}
      belowTools={newBoards}
    >
      {!knowsTheRule && <RuleCard stakes="practice" onClose={leave} />}
    </PuzzleScreen>
  );
}
