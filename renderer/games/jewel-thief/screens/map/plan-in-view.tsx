import { memo, type ReactElement, useEffect, useMemo, useState } from 'react';
import type { ChartRoom } from '../../map/chart-schema';
import { roomsIn, type View } from '../../map/view';
import { Blueprint, type DrawingProps } from './blueprint';

/** A floor of no more rooms than this is drawn whole, and at once. */
const SMALL_FLOOR = 60;
const ROOMS_A_FRAME = 24;

/** Those of the wanted rooms that have had their turn. A few are added on each frame, so that none takes long. */
function useFewAtATime(wanted: ChartRoom[]): ChartRoom[] {
  const [drawn, setDrawn] = useState<ReadonlySet<string>>(new Set());
  const shown = useMemo(() => {
    let spare = ROOMS_A_FRAME;
    return wanted.filter(({ id }) => drawn.has(id) || spare-- > 0);
  }, [wanted, drawn]);
  useEffect(() => {
    if (shown.length === drawn.size && shown.every(({ id }) => drawn.has(id))) return undefined;
    const frame = requestAnimationFrame(() => setDrawn(new Set(shown.map(({ id }) => id))));
    return () => cancelAnimationFrame(frame);
  }, [shown, drawn]);
  return shown;
}

function LargePlan({ view, ...plan }: DrawingProps & { view: View | null }): ReactElement {
  const { floor, here } = plan;
  const { seen, wanted } = useMemo(() => {
    const inView = view ? roomsIn(floor.rooms, view) : { seen: [], full: [] };
    const marked = floor.rooms.filter(({ id }) => id === here);
    return { seen: inView.seen, wanted: [...new Set([...marked, ...inView.full])] };
  }, [floor, here, view]);
  const full = new Set(useFewAtATime(wanted));
  return (
    <Blueprint
      {...plan}
      rooms={floor.rooms.filter((room) => full.has(room))}
      boxes={seen.filter((room) => !full.has(room))}
    />
  );
}

/** As much of a floor as can be seen. `view` is null until the frame has been measured. */
export const PlanInView = memo(
  ({ view, ...plan }: DrawingProps & { view: View | null }): ReactElement =>
    plan.floor.rooms.length > SMALL_FLOOR ? <LargePlan {...plan} view={view} /> : <Blueprint {...plan} />,
);
