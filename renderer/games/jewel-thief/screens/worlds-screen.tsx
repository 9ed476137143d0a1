import { type ReactElement, useEffect, useState } from 'react';
import folderIcon from '~icons/game-icons/open-folder';
import parcel from '~icons/game-icons/present';
import quill from '~icons/game-icons/scroll-quill';
import { pagePlayer } from '../../../platform/players';
import { warn } from '../../../platform/toasts';
import { Button } from '../../../ui/components/button';
import { Screen } from '../../../ui/components/screen';
import { focusFirst } from '../../../ui/input/focus';
import { ask } from '../bridge';
import { isAHeist } from '../content/heists';
import { storedProgress } from '../documents';
import type { AddedWorld, WorldEntry } from '../requests';
import { Arrival } from './arrival';
import { HeistCard } from './heist-card';
import { Shelf, type ShelvedWorld } from './shelf';

interface WorldsProps {
  /** A shared world that has just been added, to offer. */
  arrival: WorldEntry | null;
  welcome(entry: WorldEntry | null): void;
  goHome(): void;
  play(entry: WorldEntry): void;
  edit(entry: WorldEntry): void;
}

export function WorldsScreen({ arrival, welcome, goHome, play, edit }: WorldsProps): ReactElement | null {
  const [worlds, setWorlds] = useState<ShelvedWorld[]>([]);
  useEffect(() => void listWorlds().then(setWorlds), []);
  if (worlds.length === 0) return null;
  const heists = worlds.filter(({ id }) => isAHeist(id));
  const folders = worlds.filter(({ id }) => !isAHeist(id));

  const refresh = (): void => void listWorlds().then(setWorlds);
  const take = async (coming: Promise<AddedWorld>, then: (entry: WorldEntry) => void): Promise<void> => {
    const { entry, problem } = await coming;
    if (problem) warn(problem);
    if (entry) then(entry);
  };
  const forget = async ({ id }: WorldEntry): Promise<void> => {
    const { problem } = await ask('forgetWorld', id);
    if (problem) warn(problem);
    if (storedProgress.value.leftOff?.world === id) void storedProgress.change({ leftOff: null });
    setWorlds(await listWorlds());
    focusFirst(document.body);
  };

  return (
    <Screen className="thief-worlds" back={{ label: 'Back to the hall', go: goHome }}>
      <h1 className="title">Master Jewel Thief</h1>
      <div className="thief-heists">
        {heists.map((entry, place) => (
          <HeistCard
            key={entry.id}
            entry={entry}
            leftOff={entry.leftOff}
            first={place === 0}
            play={() => play(entry)}
          />
        ))}
      </div>
      <div className="panel stack">
        <h3>Other worlds</h3>
        {folders.length === 0 ? (
          <p>Open a world from a friend, drop one on this window, or write your own in Notepad.</p>
        ) : (
          <Shelf
            worlds={folders}
            play={play}
            edit={edit}
            find={({ id }) => void take(ask('findWorld', id), refresh)}
            forget={(entry) => void forget(entry)}
          />
        )}
        <div className="row">
          <Button icon={parcel} onClick={() => void take(ask('chooseSharedWorld'), welcome)}>
            Open a shared world…
          </Button>
          <Button icon={folderIcon} onClick={() => void take(ask('chooseWorld'), play)}>
            Open a world folder…
          </Button>
          <Button icon={quill} onClick={() => void take(ask('createWorld'), edit)}>
            New world
          </Button>
        </div>
      </div>
      {arrival && <Arrival entry={arrival} play={() => play(arrival)} onClose={() => welcome(null)} />}
    </Screen>
  );
}

/** The heists first, each with the room where its game stands. */
async function listWorlds(): Promise<ShelvedWorld[]> {
  const { worlds } = await ask('listWorlds');
  return Promise.all(
    worlds.map(async (entry) => ({ ...entry, leftOff: await ask('peekResume', pagePlayer(), entry.id) })),
  );
}
