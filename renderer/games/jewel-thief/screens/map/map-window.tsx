import { type ReactElement, useEffect, useState } from 'react';
import footsteps from '~icons/game-icons/footsteps';
import pin from '~icons/game-icons/pin';
import { mention, warn } from '../../../../platform/toasts';
import { Button } from '../../../../ui/components/button';
import { Choice } from '../../../../ui/components/fields';
import { Icon } from '../../../../ui/components/icon';
import { Scroller } from '../../../../ui/components/scroller';
import { classes } from '../../../../ui/format';
import { useEscape } from '../../../../ui/input/keys';
import { ask, useNotice } from '../../bridge';
import type { Chart, Play } from '../../map/chart-schema';
import { PLAN } from '../../text/plan';
import { usePicture } from '../use-picture';
import { FloorTabs, useFloor } from './floors';
import { MapKey } from './key';
import { pngOf } from './picture';
import { Pieces } from './pieces';
import { Plan } from './plan';

function LastReply({ lines }: { lines: Play['reply'] }): ReactElement {
  // The pane is short, so a warning goes ahead of the prose.
  const rankOf = ({ tone }: Play['reply'][number]): number => (tone === 'echo' ? 0 : tone === 'danger' ? 1 : 2);
  const warningsFirst = lines.toSorted((a, b) => rankOf(a) - rankOf(b));
  return (
    <Scroller key={lines.map(({ text }) => text).join()} className="map-reply" label="The last reply">
      {[...warningsFirst.entries()].map(([place, { tone, text }]) => (
        <span key={place} className={tone} dir="auto">
          {text}{' '}
        </span>
      ))}
    </Scroller>
  );
}

/** `pinned` is the floor that this window stays on; without one it follows the thief. */
export function MapWindow({ chart, pinned }: { chart: Chart; pinned: string | null }): ReactElement | null {
  const [followed, showFloor] = useFloor(chart);
  useNotice('askedFor', () => showFloor(null));
  const floor = pinned === null ? followed : chart.floors.find(({ id }) => id === pinned);
  const image = usePicture(chart.world, floor?.id ?? '');
  const [prefersDrawn, setPrefersDrawn] = useState(false);
  const [showsKey, setShowsKey] = useState(false);
  useEscape(() => (showsKey ? setShowsKey(false) : void ask('closeMap')));
  useEffect(() => {
    document.title = `${pinned === null ? 'Map' : 'Pinned map'}: ${floor?.name}`;
  }, [pinned, floor?.name]);
  if (!floor) return null;

  const { title, board, play } = chart;
  const isDrawn = prefersDrawn || image === null;
  const savePicture = async (): Promise<void> => {
    const children = <Pieces floor={floor.id} board={board} />;
    const result = await ask(
      'savePicture',
      floor.name,
      await pngOf({ floor, title, here: board.thief.room, children }),
    );
    if (result?.problem) warn(result.problem);
    else if (result) mention(PLAN.saved);
  };
  const picture = isDrawn ? undefined : (
    <img
      src={image}
      alt={`The author’s plan of ${floor.name}`}
      onError={() => {
        warn(PLAN.damaged);
        setPrefersDrawn(true);
      }}
    />
  );

  return (
    <main className={classes('map-window', pinned !== null && 'pinned')}>
      <header>
        <h1 dir="auto">
          <Icon svg={pinned === null ? footsteps : pin} />{' '}
          {pinned === null ? 'Following you' : `Pinned to ${floor.name}`}
        </h1>
        {image && (
          <Choice
            label="Kind of map"
            hideLabel
            options={[
              [false, 'Image'],
              [true, 'Drawn'],
            ]}
            value={prefersDrawn}
            onChange={setPrefersDrawn}
          />
        )}
        <Button look="small" aria-pressed={showsKey} onClick={() => setShowsKey(!showsKey)}>
          Key
        </Button>
        <Button look="small" disabled={!isDrawn} onClick={() => void savePicture()}>
          Save as PNG
        </Button>
      </header>
      {pinned === null && <FloorTabs chart={chart} shown={floor.id} onChange={showFloor} />}
      <Plan
        chart={chart}
        floor={floor}
        showFloor={showFloor}
        picture={picture}
        standsAlone
        onOrder={(order) => void ask('order', order)}
      />
      {showsKey ? <MapKey isGuarded={board.isGuarded} /> : play && <LastReply lines={play.reply} />}
    </main>
  );
}
