import { type ReactElement, useState } from 'react';
import { Choice } from '../../../../ui/components/fields';
import type { Chart, ChartFloor } from '../../map/chart-schema';
import { Emblem } from './figures';
import { HereMark } from './symbols';

/** The thief's floor, or another that has been asked for since his last step. Null goes back to his. */
export function useFloor({ floors, board }: Chart): [ChartFloor | undefined, (floor: string | null) => void] {
  const [browsing, setBrowsing] = useState<{ floor: string; from: string } | null>(null);
  if (browsing && browsing.from !== board.thief.room) setBrowsing(null);
  return [
    floors.find(({ id }) => id === (browsing?.floor ?? board.thief.floor)),
    (floor) => setBrowsing(floor === null ? null : { floor, from: board.thief.room }),
  ];
}

interface FloorTabsProps {
  chart: Chart;
  shown: string;
  onChange(floor: string): void;
}

export function FloorTabs({ chart: { floors, board }, shown, onChange }: FloorTabsProps): ReactElement {
  const captionOf = ({ id, name }: ChartFloor): ReactElement => (
    <>
      {id === board.thief.floor && (
        <Emblem>
          <HereMark />
        </Emblem>
      )}
      {name}
    </>
  );
  return (
    <Choice
      label="Floor"
      hideLabel
      options={floors.map((floor) => [floor.id, captionOf(floor)])}
      value={shown}
      onChange={onChange}
    />
  );
}
