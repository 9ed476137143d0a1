import { lazy, type ReactElement, startTransition, useEffect, useEffectEvent, useState } from 'react';
import { FRONT } from '../core/entrances';
import { interrupt } from '../platform/interruptions';
import { PLAYERS_ADDRESS } from '../platform/players';
import { settings } from '../platform/settings';
import { useTheme } from '../platform/soundscape';
import { tidyUpSoon } from '../platform/tidying';
import { CrashGuard } from '../ui/components/crash-guard';
import { type Game, Overlays } from '../ui/game';
import { watchTheRecordsOf } from './awards';
import { Home } from './home';
import type { OverlayName } from './overlay';
import { addressOf, gamesAt, HALL, type Place, placeAt } from './places';
import { useHandedFiles } from './use-handed-files';

const Overlay = lazy(() => import('./overlay'));
const Records = lazy(() => import('./records/records'));
const Calendar = lazy(() => import('./calendar/calendar'));
const Challenge = lazy(() => import('./calendar/challenge'));

export function App(): ReactElement {
  const [place, setPlace] = useState(() => placeAt(location.hash));
  const [lastPlace, setLastPlace] = useState(place);
  const [overlay, setOverlay] = useState<OverlayName | null>(location.hash === PLAYERS_ADDRESS ? 'players' : null);
  const [crashed, setCrashed] = useState<Game>();
  const { game } = place;

  // A transition keeps what is on the screen until the next thing has loaded.
  const go = (next: Place): void => {
    history.replaceState(null, '', addressOf(next));
    startTransition(() => {
      setPlace(next);
      setLastPlace(place);
      setOverlay(null);
      if (game === crashed) setCrashed(undefined);
    });
  };
  const open = (name: OverlayName): void => {
    interrupt();
    startTransition(() => setOverlay(name));
  };

  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    if (event.key === 'F1') open('help');
    if (event.key === 'F11' && !event.repeat) void settings.change({ fullScreen: !settings.value.fullScreen });
  });
  useHandedFiles(game, (taker) => go({ name: 'game', game: taker }));
  useEffect(() => (place.name === 'hall' && lastPlace.name !== 'hall' ? tidyUpSoon() : undefined), [place, lastPlace]);
  useEffect(() => void watchTheRecordsOf(gamesAt(place)), [place]);
  useTheme(game?.theme ?? 'hall');
  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener('keydown', (event) => onKey(event), listening);
    return () => listening.abort();
  }, []);

  const goHome = (): void => go(HALL);
  const leaveTheCrash = (): void => {
    goHome();
    startTransition(() => setCrashed(game));
  };
  const closeOverlay = (): void => {
    history.replaceState(null, '', addressOf(place));
    setOverlay(null);
  };

  const screen = (): ReactElement => {
    switch (place.name) {
      case 'hall':
        return <Home cameFrom={lastPlace} go={go} open={open} />;
      case 'records':
        return <Records goHome={goHome} />;
      case 'calendar':
        return <Calendar firstDay={place.day} cameFrom={lastPlace.game} go={go} />;
      case 'game': {
        const { day } = place;
        if (day !== undefined)
          return <Challenge game={place.game} day={day} leave={() => go({ name: 'calendar', day })} />;
        // A game in progress that cannot be shown must not bar its door.
        const byTheDoor = game === crashed ? FRONT : place.game.entrances()[0].id;
        return <place.game.Screen goHome={goHome} entrance={place.entrance ?? byTheDoor} />;
      }
    }
  };
  return (
    <Overlays value={open}>
      {place.name === 'hall' ? (
        screen()
      ) : (
        <CrashGuard key={game?.id ?? place.name} wayOut={{ label: 'Back to the hall', go: leaveTheCrash }}>
          {screen()}
        </CrashGuard>
      )}
      {overlay && <Overlay name={overlay} game={game} onClose={closeOverlay} />}
    </Overlays>
  );
}
