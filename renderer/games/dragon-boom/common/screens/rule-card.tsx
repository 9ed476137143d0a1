import type { ReactElement } from 'react';
import { Button } from '../../../../ui/components/button';
import { Dialog } from '../../../../ui/components/dialog';
import { storedProgress } from '../../documents';
import type { Stakes } from '../text';
import { RuleLessons } from './rule-lessons';

/** Shown once, before a player's first board off the road, which teaches as it goes. */
export function RuleCard({ stakes, onClose }: { stakes: Stakes; onClose(): void }): ReactElement {
  const isTimed = stakes === 'level';
  const start = (
    <Button look="primary" first onClick={() => void storedProgress.change({ knowsTheRule: true })}>
      {isTimed ? 'Start the clock' : 'Try it'}
    </Button>
  );
  return (
    <Dialog
      title={isTimed ? 'Before the clock starts' : 'Before your first dart'}
      className="wide"
      onClose={onClose}
      actions={start}
    >
      <RuleLessons stakes={stakes} />
    </Dialog>
  );
}
