import { type ReactElement, useEffect, useState } from 'react';
import folderIcon from '~icons/game-icons/open-folder';
import parcel from '~icons/game-icons/present';
import quill from '~icons/game-icons/scroll-quill';
import crate from '~icons/game-icons/wooden-crate';
import { pagePlayer } from '../../../../platform/players';
import { useGarbageCollection } from '../../../../platform/tidying';
import { mention, warn } from '../../../../platform/toasts';
import { Button } from '../../../../ui/components/button';
import { Screen } from '../../../../ui/components/screen';
import { focusFirst } from '../../../../ui/input/focus';
import { ask } from '../../bridge';
import { isAHeist } from '../../content/heists';
import { storedProgress } from '../../documents';
import { NightWorkCard } from '../../night-work/screens/card';
import type { WayIn } from '../../night-work/way-in';
import type { AddedWorld, Offer, WorldEntry } from '../../requests';
import { SHELF } from '../../text/shelf';
import { Arrival } from './arrival';
import { HeistCard } from './heist-card';
import { MoveSavesDialog, type SavesOwner } from './move-saves-dialog';
import { NewWorldDialog, useEditingOrCopying } from './new-world';
import { useSharing } from './share-dialog';
import { Shelf, type ShelvedWorld } from './shelf';
import { Storeroom } from './storeroom';

interface WorldsProps {
  /** A world that was dropped or double-clicked, and waits for an answer. */
  handed: Offer | null;
  goHome(): void;
  openNightWork(wayIn: WayIn): void;
  play(entry: WorldEntry): void;
  edit(entry: WorldEntry): void;
}

export function WorldsScreen({ handed, goHome, openNightWork, play, edit }: WorldsProps): ReactElement | null {
  useGarbageCollection();
  const [worlds, setWorlds] = useState<ShelvedWorld[]>([]);
  const [offer, setOffer] = useState(handed);
  const [movingFrom, setMovingFrom] = useState<SavesOwner | null>(null);
  const [isInStoreroom, setIsInStoreroom] = useState(false);
  const [isMaking, setIsMaking] = useState(false);
  const [editOrCopy, copyQuestion] = useEditingOrCopying(edit);
  const [share, shareDialog] = useSharing();
  useEffect(() => void listWorlds().then(setWorlds), []);
  if (worlds.length === 0) return null;
  const heists = worlds.filter(({ id }) => isAHeist(id));
  const folders = worlds.filter(({ id }) => !isAHeist(id));

  const refresh = (): void => void listWorlds().then(setWorlds);
  const take = async (coming: Promise<AddedWorld>, then: (entry: WorldEntry) => void): Promise<void> => {
    const added = await coming;
    if (added.problem) warn(added.problem);
    if (added.offer) setOffer(added.offer);
    if (added.entry) then(added.entry);
  };
  const accept = ({ token, kind }: Offer, inPlaceOf: string | null): void => {
    setOffer(null);
    void take(ask('acceptOffer', token, inPlaceOf), kind === 'found' ? refresh : play);
  };
  const decline = ({ token }: Offer): void => {
    setOffer(null);
    void ask('declineOffer', token);
  };
  const forget = async ({ id, name }: WorldEntry): Promise<void> => {
    const { problem } = await ask('forgetWorld', pagePlayer(), id);
    if (problem) warn(problem);
    else mention(SHELF.stowed(name));
    if (storedProgress.value.leftOff?.world === id) void storedProgress.change({ leftOff: null });
    setWorlds(await listWorlds());
    focusFirst(document.body);
  };

  return (
    <Screen className="thief-worlds" back={{ label: 'Back to the hall', go: goHome }}>
      <h1 className="title">Master Jewel Thief</h1>
      <div className="thief-heists">
        <NightWorkCard open={openNightWork} />
        {heists.map((entry) => (
          <HeistCard
            key={entry.id}
            entry={entry}
            leftOff={entry.leftOff}
            play={() => play(entry)}
            edit={() => editOrCopy(entry)}
          />
        ))}
      </div>
      <div className="panel stack">
        <h3>Other worlds</h3>
        {folders.length === 0 ? (
          <p>{SHELF.empty}</p>
        ) : (
          <Shelf
            worlds={folders}
            play={play}
            edit={editOrCopy}
            share={share}
            moveSaves={setMovingFrom}
            find={({ id }) => void take(ask('findWorld', pagePlayer(), id), refresh)}
            forget={(entry) => void forget(entry)}
          />
        )}
        <div className="row">
          <Button icon={quill} onClick={() => setIsMaking(true)}>
            New world
          </Button>
          <Button icon={parcel} onClick={() => void take(ask('chooseSharedWorld', pagePlayer()), play)}>
            Open a shared world…
          </Button>
          <Button icon={folderIcon} onClick={() => void take(ask('chooseWorld', pagePlayer()), play)}>
            Open a world folder…
          </Button>
          <Button icon={crate} onClick={() => setIsInStoreroom(true)}>
            Storeroom
          </Button>
        </div>
      </div>
      {offer && (
        <Arrival
          key={offer.token}
          offer={offer}
          accept={(inPlaceOf) => accept(offer, inPlaceOf)}
          decline={() => decline(offer)}
        />
      )}
      {isInStoreroom && !movingFrom && (
        <Storeroom moveSaves={setMovingFrom} onChange={refresh} onClose={() => setIsInStoreroom(false)} />
      )}
      {movingFrom && (
        <MoveSavesDialog
          from={movingFrom}
          shelf={folders}
          onClose={() => {
            setMovingFrom(null);
            refresh();
          }}
        />
      )}
      {isMaking && <NewWorldDialog edit={edit} onClose={() => setIsMaking(false)} />}
      {copyQuestion}
      {shareDialog}
    </Screen>
  );
}

/** The heists first, each with the room where its game stands. */
async function listWorlds(): Promise<ShelvedWorld[]> {
  const { worlds, problem } = await ask('listWorlds', pagePlayer());
  if (problem) warn(problem);
  return Promise.all(
    worlds.map(async (entry) => ({ ...entry, leftOff: await ask('peekResume', pagePlayer(), entry.id) })),
  );
}
