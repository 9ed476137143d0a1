import './table.css';
import { type ReactElement, useMemo, useState } from 'react';
import { Button } from '../../../../ui/components/button';
import { useEscape } from '../../../../ui/input/keys';
import { charterFor } from '../../map/whole-chart';
import type { HeistIntent, HeistState } from '../../session/heist';
import { FloorTabs, useFloor } from '../map/floors';
import { MapKey } from '../map/key';
import { Plan } from '../map/plan';
import { intentOf, playOf } from './orders';

interface TableProps {
  game: HeistState;
  title: string;
  send(intent: HeistIntent): void;
}

/** The plan of a cased world, set in the page. */
export function Table({ game, title, send }: TableProps): ReactElement {
  const [chartOf] = useState(() => charterFor(title));
  // The screen is drawn again for every key that is typed.
  const chart = useMemo(() => ({ ...chartOf(game.now), play: playOf(game) }), [chartOf, game]);
  const [floor, showFloor] = useFloor(chart);
  const [showsKey, setShowsKey] = useState(false);
  useEscape(showsKey ? () => setShowsKey(false) : undefined);
  return (
    <div className="thief-table panel">
      <header>
        {floor && <FloorTabs chart={chart} shown={floor.id} onChange={showFloor} />}
        <Button look="small" aria-pressed={showsKey} onClick={() => setShowsKey(!showsKey)}>
          Key
        </Button>
      </header>
      {showsKey && <MapKey isGuarded={chart.board.isGuarded} />}
      {floor && (
        <Plan
          chart={chart}
          floor={floor}
          showFloor={showFloor}
          onOrder={(order) => {
            const intent = intentOf(game, order);
            if (intent) send(intent);
          }}
        />
      )}
    </div>
  );
}
