import { type ReactElement, useEffect, useState } from 'react';
import footsteps from '~icons/game-icons/footsteps';
import pin from '~icons/game-icons/pin';
import { useObserved } from '../../../../platform/observable';
import { settings } from '../../../../platform/settings';
import { mention, warn } from '../../../../platform/toasts';
import { Button } from '../../../../ui/components/button';
import { Choice } from '../../../../ui/components/fields';
import { Icon } from '../../../../ui/components/icon';
import { classes } from '../../../../ui/format';
import { useEscape } from '../../../../ui/input/keys';
import { ask, useNotice } from '../../bridge';
import type { Chart } from '../../map/chart-schema';
import { READABLE_SCALE } from '../../map/sheet';
import { usePicture } from '../use-picture';
import { GuardList } from './guards';
import { MapKey } from './key';
import { pngOf } from './picture';
import { PlanInView } from './plan-in-view';
import { Viewer } from './viewer';

/** `pinned` is the floor that this window stays on; without one it follows the thief. */
export function MapWindow({ chart, pinned }: { chart: Chart; pinned: string | null }): ReactElement | null {
  const [browsing, setBrowsing] = useState<{ floor: string; from: string } | null>(null);
  useNotice('askedFor', () => setBrowsing(null));
  if (browsing && browsing.from !== chart.here.room) setBrowsing(null);
  const shown = pinned ?? browsing?.floor ?? chart.here.floor;
  const floor = chart.floors.find(({ id }) => id === shown);
  const image = usePicture(chart.world, shown);
  const [prefersDrawn, setPrefersDrawn] = useState(false);
  const { textSize } = useObserved(settings);
  useEscape(() => void ask('closeMap'));
  useEffect(() => {
    document.title = `${pinned === null ? 'Map' : 'Pinned map'}: ${floor?.name}`;
  }, [pinned, floor?.name]);
  if (!floor) return null;

  const isDrawn = prefersDrawn || image === null;
  const plan = { floor, title: chart.title, here: chart.here.room };
  const savePicture = async (): Promise<void> => {
    const result = await ask('savePicture', floor.name, await pngOf(plan));
    if (result?.problem) warn(result.problem);
    else if (result) mention('The map is saved.');
  };
  const tools = (
    <>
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
      <Button look="small" disabled={!isDrawn} onClick={() => void savePicture()}>
        Save as PNG
      </Button>
    </>
  );

  return (
    <main className={classes('map-window', pinned !== null && 'pinned')}>
      <h1 dir="auto">
        <Icon svg={pinned === null ? footsteps : pin} /> {pinned === null ? 'Following you' : `Pinned to ${floor.name}`}
      </h1>
      {pinned === null && (
        <Choice
          label="Floor"
          hideLabel
          options={chart.floors.map(({ id, name }) => [id, name])}
          value={shown}
          onChange={(id) => setBrowsing({ floor: id, from: chart.here.room })}
        />
      )}
      <Viewer
        key={`${shown} ${isDrawn}`}
        floor={isDrawn ? floor : null}
        leastScale={(READABLE_SCALE * textSize) / 100}
        here={chart.here.room}
        onRoomClick={(room) => void ask('walkTo', room)}
        tools={tools}
      >
        {(view) =>
          isDrawn ? (
            <PlanInView {...plan} hasKey={false} view={view} />
          ) : (
            <img
              src={image}
              alt={`The author’s plan of ${floor.name}`}
              onError={() => {
                warn('This floor’s image is damaged, so the drawn map is shown.');
                setPrefersDrawn(true);
              }}
            />
          )
        }
      </Viewer>
      {isDrawn && <MapKey />}
      {floor.guards.length > 0 && <GuardList guards={floor.guards} />}
    </main>
  );
}
