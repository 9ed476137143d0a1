import type { ReactElement } from 'react';
import { Button } from '../../../../../ui/components/button';
import { Dialog } from '../../../../../ui/components/dialog';
import { Dragon } from '../../../common/screens/pieces';
import { boomSettings } from '../../../documents';
import { leavingText, PAUSED } from '../text';

interface PauseDialogProps {
  costsALife: boolean;
  onResume(): void;
  onLeave(): void;
}

export function PauseDialog({ costsALife, onResume, onLeave }: PauseDialogProps): ReactElement {
  const actions = (
    <>
      <Button look="primary" first data-use="plays" onClick={onResume}>
        Resume
      </Button>
      <Button onClick={onLeave}>{costsALife ? 'Leave and lose a life' : 'Leave'}</Button>
    </>
  );
  return (
    <Dialog title="Paused" onClose={onResume} closeKey={boomSettings.value.keys.pause} actions={actions}>
      <div className="boom-paused">
        <Dragon mood="watching" />
        <div className="stack">
          <p>{PAUSED}</p>
          <p>{leavingText(costsALife)}</p>
        </div>
      </div>
    </Dialog>
  );
}
