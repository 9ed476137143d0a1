import type { ReactElement } from 'react';
import type { Host } from '../../../platform/host';
import { useObserved } from '../../../platform/observable';
import { freshSeed } from '../../../platform/seed';
import { Button } from '../../../ui/components/button';
import { LEVELS } from '../content/levels';
import { storedProgress } from '../documents';
import { dealBoard } from '../rules/deal';
import type { PracticeSession } from '../session/practice';
import type { Navigation } from './menus';
import { RuleCard } from './rule-card';
import { UntimedBoard } from './untimed-board';

interface PracticeProps extends Navigation {
  host: Host<PracticeSession>;
  showMe: boolean;
}

export function Practice({ host, showMe, go }: PracticeProps): ReactElement {
  const { knowsTheRule } = useObserved(storedProgress);
  const leave = (): void => go({ type: 'back' });
  const newBoards = (
    <>
      <h2>New board</h2>
      <div className="boom-tools">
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
    <UntimedBoard
      host={host}
      heading={<h1>Practice</h1>}
      back={{ label: 'Leave practice', go: leave }}
      tip="No clock, no lives and no records."
      showMe={showMe}
      hidden={!knowsTheRule}
      belowTools={newBoards}
    >
      {!knowsTheRule && <RuleCard stakes="practice" onClose={leave} />}
    </UntimedBoard>
  );
}
