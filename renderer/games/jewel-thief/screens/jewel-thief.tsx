import './thief.css';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { reportFailure } from '../../../platform/failures';
import { useObserved } from '../../../platform/observable';
import { pagePlayer } from '../../../platform/players';
import { warn } from '../../../platform/toasts';
import { Backdrop } from '../../../ui/components/screen';
import type { GameProps } from '../../../ui/game';
import { ask } from '../bridge';
import { handedPath, storedProgress } from '../documents';
import { type OpenWorld, openWorld } from '../hosting';
import type { Offer, WorldEntry } from '../requests';
import { lookOf } from './looks';
import { PlayScreen } from './play/play-screen';
import { WorldsScreen } from './shelf/worlds-screen';
import { Workshop } from './workshop/workshop';

type Place =
  | { name: 'opening' }
  | { name: 'worlds'; handed?: Offer }
  | { name: 'workshop'; entry: WorldEntry }
  | { name: 'play'; open: OpenWorld };

async function placeToPlay(entry: WorldEntry): Promise<Place> {
  const open = await openWorld(entry);
  return open ? { name: 'play', open } : { name: 'workshop', entry };
}

/** In the dropped folder's world, or else in the one last played, or else among the worlds. */
async function placeToBegin(dropped: string | null, lastPlayed: string | undefined): Promise<Place> {
  const added = dropped === null ? null : await ask('addWorld', pagePlayer(), dropped);
  if (added?.problem) warn(added.problem);
  const { worlds, problem } = await ask('listWorlds', pagePlayer());
  if (problem) warn(problem);
  if (added?.offer) return { name: 'worlds', handed: added.offer };
  const entry = added ? added.entry : worlds.find(({ id }) => id === lastPlayed);
  return entry && !entry.isMissing ? placeToPlay(entry) : { name: 'worlds' };
}

export default function JewelThief({ goHome, resumes }: GameProps): ReactElement {
  const [place, setPlace] = useState<Place>({ name: 'opening' });
  const dropped = useObserved(handedPath);

  const showWorlds = (): void => setPlace({ name: 'worlds' });
  const edit = (entry: WorldEntry): void => setPlace({ name: 'workshop', entry });
  const goTo = (coming: Promise<Place>): void =>
    void coming.then(setPlace, (error) => {
      reportFailure(error, 'The world could not be opened.');
      showWorlds();
    });

  const open = useEffectEvent((folder: string | null): void => {
    handedPath.value = null;
    goTo(placeToBegin(folder, resumes ? storedProgress.value.leftOff?.world : undefined));
  });
  const [arrivedWithDrop] = useState(dropped !== null);
  useEffect(() => {
    if (!arrivedWithDrop) open(null);
  }, [arrivedWithDrop]);
  useEffect(() => {
    if (dropped !== null) open(dropped);
  }, [dropped]);

  const { scene, colour } = lookOf(place.name === 'play' ? place.open.entry.id : undefined);
  return (
    <div className={`thief thief-in-${place.name} thief-${colour}`}>
      <Backdrop art={scene} />
      {place.name === 'worlds' && (
        <WorldsScreen
          key={place.handed?.token}
          handed={place.handed ?? null}
          goHome={goHome}
          play={(entry) => goTo(placeToPlay(entry))}
          edit={edit}
        />
      )}
      {place.name === 'workshop' && (
        <Workshop
          key={place.entry.id}
          entry={place.entry}
          leave={showWorlds}
          tryOut={(trial) => setPlace({ name: 'play', open: trial })}
        />
      )}
      {place.name === 'play' && (
        <PlayScreen
          key={place.open.host.key}
          open={place.open}
          onLeave={() => (place.open.trial ? edit(place.open.entry) : showWorlds())}
        />
      )}
    </div>
  );
}
