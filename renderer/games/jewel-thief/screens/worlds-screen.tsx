import { type ReactElement, useEffect, useState } from 'react';
import hammer from '~icons/game-icons/hammer-nails';
import folderIcon from '~icons/game-icons/open-folder';
import quill from '~icons/game-icons/scroll-quill';
import jewel from '../../../../assets/art/jewel-thief/jewel.svg';
import { grouped } from '../../../core/words';
import { useObserved } from '../../../platform/observable';
import { pagePlayer } from '../../../platform/players';
import { warn } from '../../../platform/toasts';
import { Button, IconButton } from '../../../ui/components/button';
import { GLYPHS } from '../../../ui/components/icon';
import { Screen } from '../../../ui/components/screen';
import { Scroller } from '../../../ui/components/scroller';
import { focusFirst } from '../../../ui/input/focus';
import { ask } from '../bridge';
import { storedProgress } from '../documents';
import type { Whereabouts, WorldEntry } from '../requests';
import { whereaboutsText } from '../rules/progress';

interface WorldsProps {
  goHome(): void;
  play(entry: WorldEntry): void;
  edit(entry: WorldEntry): void;
}

export function WorldsScreen({ goHome, play, edit }: WorldsProps): ReactElement | null {
  const { bestRuns } = useObserved(storedProgress);
  const [worlds, setWorlds] = useState<Awaited<ReturnType<typeof listWorlds>>>([]);
  useEffect(() => void listWorlds().then(setWorlds), []);
  const [heist, ...folders] = worlds;
  if (!heist) return null;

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
  const best = bestRuns.find(({ world }) => world === heist.id);

  return (
    <Screen className="thief-worlds" back={{ label: 'Back to the hall', go: goHome }}>
      <h1 className="title">Master Jewel Thief</h1>
      <div className="panel thief-heist">
        <img src={jewel} alt="" />
        <div className="stack">
          <h2>{heist.name}</h2>
          <p>
            {best
              ? `Your best: ${best.rank}, ${grouped(best.score)}.`
              : 'One house, one night, one ruby. Get in, take it, and get out.'}
          </p>
          <Button look="primary" first onClick={() => play(heist)}>
            {heist.leftOff ? whereaboutsText(heist.leftOff) : 'Begin the heist'}
          </Button>
        </div>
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

/** The heist first, each with the room where its game stands. */
async function listWorlds(): Promise<(WorldEntry & { leftOff: Whereabouts | null })[]> {
  const { worlds } = await ask('listWorlds');
  return Promise.all(
    worlds.map(async (entry) => ({ ...entry, leftOff: await ask('peekResume', pagePlayer(), entry.id) })),
  );
}
