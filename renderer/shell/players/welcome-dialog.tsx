import type { ReactElement } from 'react';
import type { Player } from '../../core/players';
import { isolated } from '../../core/words';
import { changeRoster } from '../../platform/players';
import { Button } from '../../ui/components/button';
import { Dialog } from '../../ui/components/dialog';
import { PLAYERS } from '../text';

/** Offers the game to a player who has just been added. */
export function WelcomeDialog({ player, onClose }: { player: Player; onClose(): void }): ReactElement {
  const actions = (
    <>
      <Button look="primary" first onClick={() => void changeRoster({ type: 'switch', id: player.id })}>
        Switch now
      </Button>
      <Button onClick={onClose}>Not now</Button>
    </>
  );
  return (
    <Dialog title={`Play as ${isolated(player.name)}?`} onClose={onClose} actions={actions}>
      <p>{PLAYERS.welcome(player.name)}</p>
    </Dialog>
  );
}
