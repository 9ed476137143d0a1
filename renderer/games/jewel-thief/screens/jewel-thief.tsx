import './thief.css';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import manor from '../../../../assets/art/jewel-thief/manor.svg';
import type { WorldEntry } from '../../../../main/bridge';
import { ask } from '../../../platform/bridge';
import { useObserved } from '../../../platform/observable';
import { warn } from '../../../platform/toasts';
import { Backdrop } from '../../../ui/components/screen';
import type { GameProps } from '../../../ui/game';
import { droppedFolder, storedProgress } from '../documents';
import { type Sitting, sitDown } from './open-world';
import { PlayScreen } from './play-screen';
import { Workshop } from './workshop';
import { WorldsScreen } from './worlds-screen';

type Place =
  { name: 'opening' | 'worlds' } | { name: 'workshop'; entry: WorldEntry } | { name: 'play'; sitting: Sitting };

export default function JewelThief({ goHome }: GameProps): ReactElement {
  const [place, setPlace] = useState<Place>({ name: 'opening' });
  const dropped = useObserved(droppedFolder);

  const showWorlds = (): void => setPlace({ name: 'worlds' });
  const edit = (entry: WorldEntry): void => setPlace({ name: 'workshop', entry });
  const play = async (entry: WorldEntry): Promise<void> => {
    const sitting = await sitDown(entry);
    setPlace(sitting ? { name: 'play', sitting } : { name: 'workshop', entry });
  };

  const open = useEffectEvent(async (folder: string | null): Promise<void> => {
    if (folder !== null) {
      droppedFolder.value = null;
      const { entry, problem } = await ask('addWorld', folder);
      if (problem) warn(problem);
      if (entry) return play(entry);
    }
    const { worlds, problem } = await ask('listWorlds');
    if (problem) warn(problem);
    const entry = worlds.find(({ id }) => id === storedProgress.value.leftOff?.world);
    return entry && folder === null ? play(entry) : showWorlds();
  });
  const [arrivedWithDrop] = useState(dropped !== null);
  useEffect(() => {
    if (!arrivedWithDrop) void open(null);
  }, [arrivedWithDrop]);
  useEffect(() => {
    if (dropped !== null) void open(dropped);
  }, [dropped]);

  return (
    <div className={`thief thief-in-${place.name}`}>
      <Backdrop art={manor} />
      {place.name === 'worlds' && <WorldsScreen goHome={goHome} play={(entry) => void play(entry)} edit={edit} />}
      {place.name === 'workshop' && (
        <Workshop
          key={place.entry.id}
          entry={place.entry}
          leave={showWorlds}
          tryOut={(sitting) => setPlace({ name: 'play', sitting })}
        />
      )}
      {place.name === 'play' && (
        <PlayScreen
          key={place.sitting.key}
          sitting={place.sitting}
          leave={() => (place.sitting.trial ? edit(place.sitting.entry) : showWorlds())}
        />
      )}
    </div>
  );
}
