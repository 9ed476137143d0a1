import type { ReactElement } from 'react';
import { Button } from '../../../../../ui/components/button';
import { Dialog } from '../../../../../ui/components/dialog';
import { Dragon } from '../../../common/screens/pieces';
import { boomSettings } from '../../../documents';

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
          <p>The clock has stopped, and the board is hidden until you resume.</p>
          <p>
            {costsALife
              ? 'You have fired a dart, so leaving this round costs a life.'
              : 'Leaving this round now costs nothing.'}
          </p>
        </div>
      </div>
    </Dialog>
  );
}
