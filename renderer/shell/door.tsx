import './door.css';
import { type ReactElement, useEffect, useState } from 'react';
import type { Entrance, Entrances } from '../core/entrances';
import { useObserved } from '../platform/observable';
import { Button } from '../ui/components/button';
import type { Game } from '../ui/game';
import { doorOf } from './hall-art';
import { hasSettled } from './launch';

function useEntrances(game: Game): Entrances {
  const [known, setKnown] = useState(game.entrances);
  const [found, setFound] = useState<Entrance[]>([]);
  const mayLook = useObserved(hasSettled);
  useEffect(() => {
    const follow = (): void => setKnown(game.entrances());
    const stops = game.documents.map(({ subscribe }) => subscribe(follow));
    return () => {
      for (const stop of stops) stop();
    };
  }, [game]);
  useEffect(() => {
    if (mayLook) void game.findEntrances?.().then(setFound);
  }, [game, mayLook]);
  return [...known, ...found];
}

interface DoorProps {
  game: Game;
  first: boolean;
  enter(entrance?: string): void;
}

/** A game's door, with a tag on it for each further way in. */
export function Door({ game, first, enter }: DoorProps): ReactElement {
  const [own, ...others] = useEntrances(game);
  return (
    <div className="doorway">
      <Button look="bare" className="door" first={first} onClick={() => enter()}>
        <img {...doorOf(game)} alt="" />
        <span className="door-plate">
          <b>{game.title}</b> <small>{own.text}</small>
        </span>
      </Button>
      <div className="door-tags">
        {others.map(({ id, text }) => (
          <Button key={id} look="bare" onClick={() => enter(id)}>
            {text}
          </Button>
        ))}
      </div>
    </div>
  );
}
