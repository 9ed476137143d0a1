import type { ReactElement } from 'react';
import { counted } from '../../../../core/words';
import { Button } from '../../../../ui/components/button';
import type { Board, Chart, ChartFloor, Spot } from '../../map/chart-schema';
import { Blueprint } from '../../screens/map/blueprint';
import { Pieces } from '../../screens/map/pieces';
import { Traces } from '../../screens/map/traces';
import type { Footprint } from '../schema';
import { footprintAt } from '../trail';

interface ReplayProps {
  name: string;
  /** Of the job's first moment. */
  chart: Chart;
  /** As they stand at this turn. */
  floors: ChartFloor[];
  trail: Footprint[];
  turn: number;
  colour: string;
  /** Whether it has the room of both. */
  isEnlarged: boolean;
  setEnlarged(isEnlarged: boolean): void;
}

function boardAt({ floors, board }: Chart, { room, guards }: Footprint): Board {
  const spots = new Map(
    floors.flatMap(({ id: floor, rooms }) =>
      rooms.map(({ id, x, y }): [string, Spot] => [id, { x, y, room: id, floor }]),
    ),
  );
  return {
    ...board,
    thief: spots.get(room) ?? board.thief,
    guards: board.guards.map((guard) => ({
      ...guard,
      spot: spots.get(guards[guard.number] ?? '') ?? guard.spot,
      ahead: [],
      stairs: null,
    })),
    moves: [],
  };
}

/** One route as it stood at a turn, on whichever floor the thief then was. */
export function Replay(props: ReplayProps): ReactElement | null {
  const { name, chart, floors, trail, turn, colour, isEnlarged, setEnlarged } = props;
  const footprint = footprintAt(trail, turn);
  const board = footprint && boardAt(chart, footprint);
  const floor = floors.find(({ id }) => id === board?.thief.floor);
  if (!board || !floor) return null;
  const rooms = trail.flatMap(({ clock, room }) => (clock <= turn ? room : []));
  return (
    <figure className="night-replay panel">
      <figcaption style={{ color: colour }}>
        {`${name}: ${counted(trail.at(-1)?.clock ?? 0, 'turn')}`} {floors.length > 1 && <small>{floor.name}</small>}
        <Button
          look="small"
          aria-label={`Enlarge: ${name}`}
          aria-pressed={isEnlarged}
          onClick={() => setEnlarged(!isEnlarged)}
        >
          Enlarge
        </Button>
      </figcaption>
      <Blueprint
        floor={floor}
        title={chart.title}
        here={board.thief.room}
        hasKey={false}
        beneath={<Traces traces={[{ name, rooms, colour }]} floor={floor} />}
      >
        <Pieces key={floor.id} floor={floor.id} board={board} turnsAhead={0} preview={null} />
      </Blueprint>
    </figure>
  );
}
