import './players.css';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import packing from '~icons/game-icons/locked-chest';
import unpacking from '~icons/game-icons/open-chest';
import quill from '~icons/game-icons/quill-ink';
import bin from '~icons/game-icons/trash-can';
import { nextIdIn, type Player, PORTRAITS, type Profile, type Roster, unnamedPlayer } from '../../core/players';
import { useObserved } from '../../platform/observable';
import { changeRoster, roster } from '../../platform/players';
import { Button, IconButton } from '../../ui/components/button';
import { GLYPHS, Icon } from '../../ui/components/icon';
import { PLAYERS } from '../text';
import { BackupNews } from './backup-news';
import { Medallion } from './portrait';
import { ProfileDialog } from './profile-dialog';
import { RemoveDialog } from './remove-dialog';
import { useBackups } from './use-backups';
import { WelcomeDialog } from './welcome-dialog';

function newcomerTo(now: Roster): Player {
  const newcomer = unnamedPlayer(nextIdIn(now));
  const unused = PORTRAITS.find((portrait) => !now.players.some((player) => player.portrait === portrait));
  return { ...newcomer, portrait: unused ?? newcomer.portrait };
}

export function PlayersPanel({ onDone }: { onDone(): void }): ReactElement {
  const now = useObserved(roster);
  const [editing, setEditing] = useState<Player | null>(null);
  const [removing, setRemoving] = useState<Player | null>(null);
  const [added, setAdded] = useState<Player>();
  const backups = useBackups();
  const isNew = !now.players.some(({ id }) => id === editing?.id);
  const keep = async (id: number, profile: Profile): Promise<void> => {
    setEditing(null);
    await changeRoster(isNew ? { type: 'add', profile } : { type: 'edit', id, profile });
    if (isNew) setAdded(roster.value.players.find((player) => player.id === id));
  };
  const list = useRef<HTMLUListElement>(null);
  // The button that removes a player, or brings one back, goes with the change.
  useEffect(() => {
    if (document.activeElement === document.body)
      list.current?.querySelector<HTMLElement>('[aria-current=true]')?.focus();
  });

  return (
    <>
      <ul ref={list} className="players" aria-busy={backups.isBusy}>
        {now.players.map((player) => {
          const { id, name, portrait } = player;
          const isPlaying = id === now.playing;
          return (
            <li key={id}>
              <Button
                look="bare"
                className="card panel"
                aria-current={isPlaying}
                onClick={() => (isPlaying ? onDone() : void changeRoster({ type: 'switch', id }))}
              >
                <Medallion portrait={portrait} />
                <b dir="auto">{name}</b> <small>{isPlaying ? 'Playing now' : 'Switch'}</small>
              </Button>
              <div className="row">
                <IconButton label={`Rename ${name}`} icon={quill} onClick={() => setEditing(player)} />
                <IconButton label={`Back up ${name}`} icon={packing} onClick={() => backups.backUp(player)} />
                {now.players.length > 1 && (
                  <IconButton label={`Remove ${name}`} icon={bin} onClick={() => setRemoving(player)} />
                )}
              </div>
            </li>
          );
        })}
        <li>
          <Button look="bare" className="card newcomer" onClick={() => setEditing(newcomerTo(now))}>
            <Icon svg={GLYPHS.plus} />
            <b>Add a player</b>
          </Button>
        </li>
        <li>
          <Button look="bare" className="card newcomer" onClick={backups.restore}>
            <Icon svg={unpacking} />
            <b>Restore a backup</b>
          </Button>
        </li>
      </ul>
      <BackupNews backups={backups} />
      {now.removed.map(({ id, name, portrait }) => (
        <p key={id} className="row removed-player">
          <Medallion portrait={portrait} /> {PLAYERS.removed(name)}
          <Button
            look="small"
            aria-label={`Bring back ${name}`}
            onClick={() => void changeRoster({ type: 'restore', id })}
          >
            Bring back
          </Button>
        </p>
      ))}
      <small className="centred">{PLAYERS.apart}</small>
      {editing && (
        <ProfileDialog
          player={editing}
          isNew={isNew}
          onKeep={(profile) => void keep(editing.id, profile)}
          onClose={() => setEditing(null)}
        />
      )}
      {added && <WelcomeDialog player={added} onClose={() => setAdded(undefined)} />}
      {removing && <RemoveDialog player={removing} onClose={() => setRemoving(null)} />}
    </>
  );
}
