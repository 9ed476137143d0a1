import { type ReactElement, useState } from 'react';
import { type Player, PORTRAITS, type Profile, playerNameFault } from '../../core/players';
import { capitalised } from '../../core/words';
import { roster } from '../../platform/players';
import { Choice } from '../../ui/components/fields';
import { PromptDialog } from '../../ui/components/prompt-dialog';
import { Medallion } from './portrait';

const OPTIONS = PORTRAITS.map(
  (portrait) =>
    [
      portrait,
      <>
        <Medallion portrait={portrait} />
        <span className="unseen">{capitalised(portrait)}</span>
      </>,
    ] as const,
);

interface ProfileProps {
  player: Player;
  isNew: boolean;
  onKeep(profile: Profile): void;
  onClose(): void;
}

export function ProfileDialog({ player, isNew, onKeep, onClose }: ProfileProps): ReactElement {
  const [portrait, setPortrait] = useState(player.portrait);
  const submit = (name: string): string | null => {
    const fault = playerNameFault(roster.value, player.id, name);
    if (!fault) onKeep({ name: name.trim(), portrait });
    return fault;
  };
  return (
    <PromptDialog
      title={isNew ? 'A new player' : 'Name and portrait'}
      label="Name"
      action={isNew ? 'Add' : 'Save'}
      initial={player.name}
      onSubmit={submit}
      onClose={onClose}
    >
      <div className="portraits">
        <Choice label="Portrait" options={OPTIONS} value={portrait} onChange={setPortrait} />
      </div>
    </PromptDialog>
  );
}
