import type { ReactElement } from 'react';
import type { TurnHost } from '../../../../../platform/hosted-mode';
import { useObserved } from '../../../../../platform/observable';
import { freshSeed } from '../../../../../platform/seed';
import { Button } from '../../../../../ui/components/button';
import { LEVELS, type LevelName } from '../../../common/content/levels';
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
  const deal = (level: LevelName): void => go({ type: 'practise', board: dealBoard(level, freshSeed()).board });
  // A board from a code may be smaller than any level's.
  const alike = Object.values(LEVELS).find(({ size }) => size === host.value.start.size) ?? LEVELS.easy;
  const newBoards = (
    <>
      <h2>New board</h2>
      <div className="boom-tools levels">
        {Object.values(LEVELS).map(({ name, title }) => (
          <Button key={name} look="small" onClick={() => deal(name)}>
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
      onward={
        <Button look="primary" first onClick={() => deal(alike.name)}>
          Next board
        </Button>
      }
    >
      {!knowsTheRule && <RuleCard stakes="practice" onClose={leave} />}
    </PuzzleScreen>
  );
}
