import type { ReactElement } from 'react';
import type { Player } from '../../core/players';
import { isolated } from '../../core/words';
import { changeRoster } from '../../platform/players';
import { Button } from '../../ui/components/button';
import { Dialog } from '../../ui/components/dialog';
import { PLAYERS } from '../text';
import { BackupNews } from './backup-news';
import { useBackups } from './use-backups';

export function RemoveDialog({ player, onClose }: { player: Player; onClose(): void }): ReactElement {
  const backups = useBackups();
  const remove = (): void => {
    onClose();
    void changeRoster({ type: 'remove', id: player.id });
  };
  const actions = (
    <>
      <Button look="primary" first onClick={onClose}>
        Keep them
      </Button>
      <Button onClick={() => backups.backUp(player)}>Back up first</Button>
      <Button className="error" disabled={backups.isBusy} onClick={remove}>
        Remove them
      </Button>
    </>
  );
  return (
    <Dialog title={`Remove ${isolated(player.name)}?`} className="remove-player" onClose={onClose} actions={actions}>
      <p>{PLAYERS.removal}</p>
      <BackupNews backups={backups} />
    </Dialog>
  );
}
