import { type ReactElement, useState } from 'react';
import compass from '~icons/game-icons/compass';
import { capitalised } from '../../../../core/words';
import { useObserved } from '../../../../platform/observable';
import { Button, IconButton } from '../../../../ui/components/button';
import { Choice } from '../../../../ui/components/fields';
import { padIsInHand } from '../../../../ui/input/gamepad';
import { doing } from '../../parser/meaning';
import { type ExitView, exitViews } from '../../rules/sight';
import type { Situation } from '../../rules/state';
import { COMPASS, type Direction } from '../../world/directions';
import type { Click } from './click';

type Gait = 'go' | 'sneak' | 'peek';

const GAITS: [Gait, string][] = [
  ['go', 'Walk'],
  ['sneak', 'Sneak'],
  ['peek', 'Peek'],
];

function noteOn({ barrier, name, stairs, oneWay, direction }: ExitView): string {
  return barrier ?? name ?? (stairs && stairs !== direction ? `stairs ${stairs}` : oneWay ? 'one way' : 'unexplored');
}

export function Exits({ now, click }: { now: Situation; click: Click }): ReactElement {
  const [gait, setGait] = useState<Gait>('go');
  const isByPad = useObserved(padIsInHand);
  const views = exitViews(now);
  const isPlaying = now.state.outcome === 'playing';
  const type = isPlaying && now.foes.length > 0 ? 'flee' : gait;
  const onTheCompass = (direction: Direction): boolean => COMPASS.some((point) => point === direction);
  const button = (direction: Direction): ReactElement => {
    const exit = views.find((view) => view.direction === direction);
    return (
      <Button
        key={direction}
        look="small"
        style={onTheCompass(direction) ? { gridArea: direction } : undefined}
        disabled={!exit || !isPlaying}
        onClick={() => click(`${type} ${direction}`, doing({ type, direction }))}
      >
        <b>{type !== 'go' && exit ? `${capitalised(type)} ${direction}` : direction}</b>{' '}
        <small>{exit ? noteOn(exit) : 'no way'}</small>
      </Button>
    );
  };
  const others = views.map(({ direction }) => direction).filter((direction) => !onTheCompass(direction));
  return (
    <>
      {now.world.guards.length > 0 && (
        <Choice label="How to take an exit" hideLabel options={GAITS} value={gait} onChange={setGait} />
      )}
      <nav className="thief-exits" aria-label="Exits" data-use="plays">
        {COMPASS.map(button)}
        <IconButton
          label="Explore this room"
          icon={compass}
          // A gamepad rests here between moves, and the tip would cover the way north.
          data-tip={isByPad ? undefined : 'Explore this room'}
          onClick={() => click('explore', doing({ type: 'look' }))}
        />
        {others.length > 0 && <div>{others.map(button)}</div>}
      </nav>
    </>
  );
}
