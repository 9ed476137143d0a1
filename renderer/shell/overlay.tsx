import './overlay.css';
import { type ReactElement, startTransition, useState } from 'react';
import { Button } from '../ui/components/button';
import { Dialog } from '../ui/components/dialog';
import { Choice } from '../ui/components/fields';
import type { Game } from '../ui/game';
import { About } from './about';
import { GAMES } from './games';
import { HallHelp } from './hall-help';
import { PlayersPanel } from './players/players-panel';
import { SettingsPanel } from './settings-panel';

export type OverlayName = 'help' | 'settings' | 'about' | 'players';

interface OverlayProps {
  name: OverlayName;
  game: Game | undefined;
  onClose(): void;
}

const TITLES: Record<OverlayName, string> = {
  help: 'How to play',
  settings: 'Settings',
  about: 'About',
  players: 'Who is playing?',
};

/** The shell's own pages, which open over the hall or over any game. */
export default function Overlay({ name, game, onClose }: OverlayProps): ReactElement {
  const done = (
    <Button look="primary" first onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog key={name} title={TITLES[name]} className="wide" onClose={onClose} actions={done}>
      {name === 'help' && (game ? <game.HowToPlay /> : <EveryGamesHelp />)}
      {name === 'settings' && <SettingsPanel />}
      {name === 'players' && <PlayersPanel onDone={onClose} />}
      {name === 'about' && <About />}
    </Dialog>
  );
}

function EveryGamesHelp(): ReactElement {
  const [shown, setShown] = useState('hall');
  const game = GAMES.find(({ id }) => id === shown);
  return (
    <>
      <Choice
        label="Game"
        hideLabel
        options={[['hall', 'The hall'], ...GAMES.map(({ id, title }) => [id, title] as const)]}
        value={shown}
        onChange={(id) => startTransition(() => setShown(id))}
      />
      {game ? <game.HowToPlay /> : <HallHelp />}
    </>
  );
}
