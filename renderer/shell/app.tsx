import { lazy, type ReactElement, startTransition, useEffect, useEffectEvent, useState } from 'react';
import { interrupt } from '../platform/interruptions';
import { PLAYERS_ADDRESS } from '../platform/players';
import { settings } from '../platform/settings';
import { useTheme } from '../platform/soundscape';
import { CrashGuard } from '../ui/components/crash-guard';
import { type Game, Overlays } from '../ui/game';
import { GAMES } from './games';
import { Home } from './home';
import type { OverlayName } from './overlay';
import { useHandedFiles } from './use-handed-files';

const Overlay = lazy(() => import('./overlay'));

/** The open game is kept in the address, so that a page that has died comes back in the same one. */
function gameInAddress(): Game | undefined {
  return GAMES.find(({ id }) => location.hash === `#${id}`);
}

export function App(): ReactElement {
  const [game, setGame] = useState(gameInAddress);
  const [lastGame, setLastGame] = useState(game);
  const [overlay, setOverlay] = useState<OverlayName | null>(location.hash === PLAYERS_ADDRESS ? 'players' : null);
  const [crashed, setCrashed] = useState<Game>();

  // A transition keeps what is on the screen until the next thing has loaded.
  const enter = (next: Game | undefined): void => {
    history.replaceState(null, '', `#${next?.id ?? ''}`);
    startTransition(() => {
      setGame(next);
      setLastGame(next ?? game);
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
  useHandedFiles(game, enter);
  useTheme(game?.theme ?? 'hall');
  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener('keydown', (event) => onKey(event), listening);
    return () => listening.abort();
  }, []);

  const goHome = (): void => enter(undefined);
  const leaveTheCrash = (): void => {
    goHome();
    startTransition(() => setCrashed(game));
  };
  const closeOverlay = (): void => {
    history.replaceState(null, '', `#${game?.id ?? ''}`);
    setOverlay(null);
  };
  return (
    <Overlays value={open}>
      {game ? (
        <CrashGuard key={game.id} wayOut={{ label: 'Back to the hall', go: leaveTheCrash }}>
          <game.Screen goHome={goHome} resumes={game !== crashed} />
        </CrashGuard>
      ) : (
        <Home lastGame={lastGame} enter={enter} open={open} />
      )}
      {overlay && <Overlay name={overlay} game={game} onClose={closeOverlay} />}
    </Overlays>
  );
}
