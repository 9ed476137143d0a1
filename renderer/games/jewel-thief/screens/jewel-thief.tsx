import './thief.css';
import { lazy, type ReactElement, Suspense, useEffect, useEffectEvent, useState } from 'react';
import { reportFailure } from '../../../platform/failures';
import { useObserved } from '../../../platform/observable';
import { pagePlayer } from '../../../platform/players';
import { useModesTheme } from '../../../platform/soundscape';
import { warn } from '../../../platform/toasts';
import { Backdrop } from '../../../ui/components/screen';
import type { GameProps } from '../../../ui/game';
import { useRouter } from '../../../ui/router';
import { ask } from '../bridge';
import { type HandedPath, handedPath } from '../documents';
import { worldBehind } from '../door';
import { type OpenWorld, openWorld } from '../hosting';
import type { WayIn } from '../night-work/way-in';
import type { Offer, WorldEntry } from '../requests';
import { SHELF } from '../text/shelf';
import { useHelpTopic } from './help-topic';
import { lookOf } from './looks';
import { NoticeOfEdits } from './play/notice-of-edits';
import { PlayScreen } from './play/play-screen';
import { WorldsScreen } from './shelf/worlds-screen';

type Route =
  | { name: 'opening' }
  | { name: 'worlds'; handed?: Offer }
  | { name: 'night-work'; wayIn: WayIn }
  | { name: 'workshop'; entry: WorldEntry }
  | { name: 'play'; open: OpenWorld };

const NightWork = lazy(() => import('../night-work/screens/night-work'));
const Workshop = lazy(() => import('./workshop/workshop'));
const TrialFollowingEdits = lazy(() => import('./workshop/following-edits'));

async function routeToPlay(entry: WorldEntry): Promise<Route> {
  const open = await openWorld(entry);
  return open ? { name: 'play', open } : { name: 'workshop', entry };
}

/** In the dropped folder's world, or else in the one that was asked for, or else among the worlds. */
async function routeToBegin(dropped: HandedPath | null, wanted: string | undefined): Promise<Route> {
  const added = dropped === null ? null : await ask('addWorld', pagePlayer(), dropped.path);
  if (added?.problem) warn(added.problem);
  const { worlds, problem } = await ask('listWorlds', pagePlayer());
  if (problem) warn(problem);
  if (added?.offer) return { name: 'worlds', handed: added.offer };
  // An archive is named on the command line by a double-click, and a folder by its author.
  if (added?.entry && dropped?.how === 'launched' && !/\.(heist|zip)$/i.test(dropped.path))
    return { name: 'workshop', entry: added.entry };
  const entry = added ? added.entry : worlds.find(({ id }) => id === wanted);
  return entry && !entry.isMissing ? routeToPlay(entry) : { name: 'worlds' };
}

export default function JewelThief({ goHome, entrance }: GameProps): ReactElement {
  const { route, go, show } = useRouter<Route>(() => ({ name: 'opening' }));
  const dropped = useObserved(handedPath);

  useHelpTopic(route.name === 'play' ? 'heist' : route.name === 'workshop' ? 'workshop' : null);
  useModesTheme(route.name === 'workshop' ? 'study' : null);

  const showWorlds = (): void => go({ name: 'worlds' });
  const edit = (entry: WorldEntry): void => go({ name: 'workshop', entry });
  const goTo = (coming: Promise<Route>): void =>
    void coming.then(go, (error) => {
      reportFailure(error, SHELF.cannotOpen);
      showWorlds();
    });

  const open = useEffectEvent((folder: HandedPath | null): void => {
    handedPath.value = null;
    const wayIn = (['career', 'single', 'den'] as const).find((each) => each === entrance);
    if (wayIn && !folder) go({ name: 'night-work', wayIn });
    else goTo(routeToBegin(folder, worldBehind(entrance)));
  });
  const [arrivedWithDrop] = useState(dropped !== null);
  useEffect(() => {
    if (!arrivedWithDrop) open(null);
  }, [arrivedWithDrop]);
  useEffect(() => {
    if (dropped !== null) open(dropped);
  }, [dropped]);

  if (route.name === 'night-work')
    return (
      <Suspense>
        <NightWork wayIn={route.wayIn} leave={showWorlds} edit={edit} />
      </Suspense>
    );
  const { scene, colour } = lookOf(route.name === 'play' ? route.open.entry.id : undefined);
  return (
    <div className={`thief thief-in-${route.name} thief-${colour}`}>
      <Backdrop art={scene} />
      {show({
        opening: () => null,
        'night-work': () => null,
        worlds: ({ handed }) => (
          <WorldsScreen
            key={handed?.token}
            handed={handed ?? null}
            goHome={goHome}
            openNightWork={(wayIn) => go({ name: 'night-work', wayIn })}
            play={(entry) => goTo(routeToPlay(entry))}
            edit={edit}
          />
        ),
        workshop: ({ entry }) => (
          <Workshop
            key={entry.id}
            entry={entry}
            leave={showWorlds}
            edit={edit}
            tryOut={(trial) => go({ name: 'play', open: trial })}
          />
        ),
        play: ({ open: played }) => (
          <>
            <PlayScreen
              key={played.host.key}
              open={played}
              onLeave={() => (played.trial ? edit(played.entry) : showWorlds())}
            />
            {played.trial ? (
              <TrialFollowingEdits open={played} replace={(trial) => go({ name: 'play', open: trial })} />
            ) : (
              <NoticeOfEdits world={played.entry.id} />
            )}
          </>
        ),
      })}
    </div>
  );
}
