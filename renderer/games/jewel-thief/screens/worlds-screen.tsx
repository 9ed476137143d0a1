import { type ReactElement, useEffect, useState } from 'react';
import hammer from '~icons/game-icons/hammer-nails';
import folderIcon from '~icons/game-icons/open-folder';
import quill from '~icons/game-icons/scroll-quill';
import { pagePlayer } from '../../../platform/players';
import { warn } from '../../../platform/toasts';
import { Button, IconButton } from '../../../ui/components/button';
import { GLYPHS } from '../../../ui/components/icon';
import { Screen } from '../../../ui/components/screen';
import { Scroller } from '../../../ui/components/scroller';
import { focusFirst } from '../../../ui/input/focus';
import { ask } from '../bridge';
import { isAHeist } from '../content/heists';
import { storedProgress } from '../documents';
import type { Whereabouts, WorldEntry } from '../requests';
import { whereaboutsText } from '../rules/progress';
import { HeistCard } from './heist-card';

interface WorldsProps {
  goHome(): void;
  play(entry: WorldEntry): void;
  edit(entry: WorldEntry): void;
}

export function WorldsScreen({ goHome, play, edit }: WorldsProps): ReactElement | null {
  const [worlds, setWorlds] = useState<Awaited<ReturnType<typeof listWorlds>>>([]);
  useEffect(() => void listWorlds().then(setWorlds), []);
  if (worlds.length === 0) return null;
  const heists = worlds.filter(({ id }) => isAHeist(id));
  const folders = worlds.filter(({ id }) => !isAHeist(id));

  const add = async (request: 'chooseWorld' | 'createWorld', then: (entry: WorldEntry) => void): Promise<void> => {
    const { entry, problem } = await ask(request);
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
          <p>A world is a folder of text files. Open one, drop it on this window, or write your own in Notepad.</p>
        ) : (
          <Scroller label="Folders opened before">
            {folders.map((entry) => (
              <div key={entry.id} className="thief-folder">
                <Button look="bare" title={entry.folder} onClick={() => play(entry)}>
                  <b>{entry.name}</b> <small>{entry.leftOff ? whereaboutsText(entry.leftOff) : entry.folder}</small>
                </Button>
                <IconButton label={`Workshop for ${entry.name}`} icon={hammer} onClick={() => edit(entry)} />
                <IconButton
                  label={`Take ${entry.name} off this list`}
                  icon={GLYPHS.close}
                  onClick={() => void forget(entry)}
                />
              </div>
            ))}
          </Scroller>
        )}
        <div className="row">
          <Button icon={folderIcon} onClick={() => void add('chooseWorld', play)}>
            Open a world folder…
          </Button>
          <Button icon={quill} onClick={() => void add('createWorld', edit)}>
            New world
          </Button>
        </div>
      </div>
    </Screen>
  );
}

/** The heists first, each with the room where its game stands. */
async function listWorlds(): Promise<(WorldEntry & { leftOff: Whereabouts | null })[]> {
  const { worlds } = await ask('listWorlds');
  return Promise.all(
    worlds.map(async (entry) => ({ ...entry, leftOff: await ask('peekResume', pagePlayer(), entry.id) })),
  );
}
