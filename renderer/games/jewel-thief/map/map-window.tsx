import { type ReactElement, useEffect, useRef, useState } from 'react';
import { mention, warn } from '../../../platform/toasts';
import { Button } from '../../../ui/components/button';
import { Choice } from '../../../ui/components/fields';
import { useEscape } from '../../../ui/input/keys';
import { ask } from '../bridge';
import { Blueprint, naturalScaleOf } from './blueprint';
import type { Chart } from './chart-schema';
import { pngOf } from './picture';
import { Viewer } from './viewer';

/** The address of the author's own image of a floor, if there is one. */
function useFloorImage(world: string, floor: string): string | null {
  const [found, setFound] = useState<{ floor: string; url: string } | null>(null);
  useEffect(() => {
    let url: string | null = null;
    let wanted = true;
    void ask('readFloorImage', world, floor).then((image) => {
      if (!wanted || image === null) return;
      if (typeof image === 'string') return warn(image);
      url = URL.createObjectURL(new Blob([new Uint8Array(image)]));
      setFound({ floor, url });
    });
    return () => {
      wanted = false;
      if (url) URL.revokeObjectURL(url);
      setFound(null);
    };
  }, [world, floor]);
  return found?.floor === floor ? found.url : null;
}

/** `pinned` is the floor that this window stays on; without one it follows the thief. */
export function MapWindow({ chart, pinned }: { chart: Chart; pinned: string | null }): ReactElement | null {
  const [browsing, setBrowsing] = useState<{ floor: string; from: string } | null>(null);
  if (browsing && pinned === null && browsing.from !== chart.here.room) setBrowsing(null);
  const shown = browsing?.floor ?? pinned ?? chart.here.floor;
  const floor = chart.floors.find(({ id }) => id === shown);
  const image = useFloorImage(chart.world, shown);
  const [prefersDrawn, setPrefersDrawn] = useState(false);
  const drawing = useRef<SVGSVGElement>(null);
  useEscape(() => void ask('closeMap'));
  useEffect(() => {
    document.title = `Map: ${floor?.name}`;
  }, [floor?.name]);
  if (!floor) return null;

  const isDrawn = prefersDrawn || image === null;
  const savePicture = async (): Promise<void> => {
    const result = drawing.current && (await ask('savePicture', floor.name, await pngOf(drawing.current)));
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
    <main className="map-window">
      <h1 className="unseen">Map of {floor.name}</h1>
      <Choice
        label="Floor"
        hideLabel
        options={chart.floors.map(({ id, name }) => [id, name])}
        value={shown}
        onChange={(id) => setBrowsing({ floor: id, from: chart.here.room })}
      />
      <Viewer
        key={`${shown} ${isDrawn}`}
        naturalScale={isDrawn ? naturalScaleOf(floor) : 1}
        here={chart.here.room}
        onRoomClick={(room) => void ask('walkTo', room)}
        tools={tools}
      >
        {isDrawn ? (
          <Blueprint ref={drawing} floor={floor} title={chart.title} here={chart.here.room} />
        ) : (
          <img
            src={image}
            alt={`The author’s plan of ${floor.name}`}
            onError={() => {
              warn('This floor’s image is damaged, so the drawn map is shown.');
              setPrefersDrawn(true);
            }}
          />
        )}
      </Viewer>
    </main>
  );
}
