import './home.css';
import type { ReactElement } from 'react';
import power from '~icons/game-icons/power-button';
import scroll from '~icons/game-icons/scroll-unfurled';
import sun from '~icons/game-icons/sunrise';
import trophy from '~icons/game-icons/trophy-cup';
import { ask } from '../platform/bridge';
import { useObserved } from '../platform/observable';
import { Button } from '../ui/components/button';
import { Screen } from '../ui/components/screen';
import { Door } from './door';
import { Speech } from './dragon/speech';
import { GAMES } from './games';
import { BACKDROP, DRAGON } from './hall-art';
import { Heaps } from './heaps';
import { hasSettled } from './launch';
import type { OverlayName } from './overlay';
import type { Place } from './places';
import { PlayerBadge } from './players/portrait';

interface HomeProps {
  /** The way back there has the focus. */
  cameFrom: Place;
  go(place: Place): void;
  open(overlay: OverlayName): void;
}

export function Home({ cameFrom, go, open }: HomeProps): ReactElement {
  const lastGame = cameFrom.game ?? GAMES[0];
  return (
    <>
      <img className="hall" {...BACKDROP} alt="" />
      <Screen className="home">
        <header>
          <Speech left={cameFrom.game} />
          <img {...DRAGON} alt="" />
          <h1>Dragon Arcade</h1>
          {useObserved(hasSettled) && <Heaps />}
        </header>
        <nav className="doors" aria-label="Games">
          {GAMES.map((game) => (
            <Door
              key={game.id}
              game={game}
              first={game === lastGame}
              enter={(entrance) => go({ name: 'game', game, entrance })}
            />
          ))}
        </nav>
        <footer className="row">
          <Button icon={sun} first={cameFrom.name === 'calendar'} onClick={() => go({ name: 'calendar' })}>
            Daily challenges
          </Button>
          <Button icon={trophy} first={cameFrom.name === 'records'} onClick={() => go({ name: 'records' })}>
            Records
          </Button>
          <Button icon={scroll} onClick={() => open('about')}>
            About
          </Button>
          <Button icon={power} onClick={() => void ask('quit')}>
            Quit
          </Button>
        </footer>
        <PlayerBadge onClick={() => open('players')} />
      </Screen>
    </>
  );
}
