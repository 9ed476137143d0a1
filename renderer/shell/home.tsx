import './home.css';
import type { ReactElement } from 'react';
import power from '~icons/game-icons/power-button';
import scroll from '~icons/game-icons/scroll-unfurled';
import trophy from '~icons/game-icons/trophy-cup';
import { ask } from '../platform/bridge';
import { Button } from '../ui/components/button';
import { Screen } from '../ui/components/screen';
import type { Game } from '../ui/game';
import { GAMES } from './games';
import { BACKDROP, DRAGON, doorOf } from './hall-art';
import type { OverlayName } from './overlay';
import { PlayerBadge } from './players/portrait';

interface HomeProps {
  lastGame: Game | undefined;
  enter(game: Game): void;
  open(overlay: OverlayName): void;
}

export function Home({ lastGame = GAMES[0], enter, open }: HomeProps): ReactElement {
  return (
    <>
      <img className="hall" {...BACKDROP} alt="" />
      <Screen className="home">
        <header>
          <img {...DRAGON} alt="" />
          <h1>Dragon Arcade</h1>
        </header>
        <nav className="doors" aria-label="Games">
          {GAMES.map((game) => (
            <Door key={game.id} game={game} first={game === lastGame} onEnter={() => enter(game)} />
          ))}
        </nav>
        <footer className="row">
          <Button icon={trophy} onClick={() => open('records')}>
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

function Door({ game, first, onEnter }: { game: Game; first: boolean; onEnter(): void }): ReactElement {
  const leftOff = game.useLeftOff();
  return (
    <Button look="bare" className="door" first={first} onClick={onEnter}>
      <img {...doorOf(game)} alt="" />
      <span className="door-plate">
        <b>{game.title}</b> <small>{leftOff}</small>
      </span>
    </Button>
  );
}
