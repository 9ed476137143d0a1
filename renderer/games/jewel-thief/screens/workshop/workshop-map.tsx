import type { ReactElement } from 'react';
import { Button } from '../../../../ui/components/button';
import { Choice } from '../../../../ui/components/fields';
import type { ChartFloor } from '../../map/chart-schema';
import { READABLE_SCALE } from '../../map/sheet';
import { MOST_ILLEGIBLE } from '../../map/view';
import { PlanInView } from '../map/plan-in-view';
import { Viewer } from '../map/viewer';

interface WorkshopMapProps {
  floors: ChartFloor[];
  /** The one that the chosen room is on. */
  floor: ChartFloor;
  title: string;
  chosen: string;
  choose(room: string): void;
}

export function WorkshopMap({ floors, floor, title, chosen, choose }: WorkshopMapProps): ReactElement {
  const { rooms } = floor;
  const nextRoom = (): void => choose(rooms[(rooms.findIndex(({ id }) => id === chosen) + 1) % rooms.length]?.id ?? '');
  return (
    <>
      <Choice
        label="Floor"
        hideLabel
        options={floors.map(({ id, name }) => [id, name])}
        value={floor.id}
        onChange={(id) => choose(floors.find((each) => each.id === id)?.rooms[0]?.id ?? '')}
      />
      <Viewer
        key={floor.id}
        floor={floor}
        leastScale={rooms.length > MOST_ILLEGIBLE ? READABLE_SCALE : READABLE_SCALE / 3}
        here={chosen}
        onRoomClick={choose}
        tools={
          <Button look="small" data-use="repeats" onClick={nextRoom}>
            Next room
          </Button>
        }
      >
        {(view) => <PlanInView floor={floor} title={title} here={chosen} view={view} />}
      </Viewer>
    </>
  );
}
