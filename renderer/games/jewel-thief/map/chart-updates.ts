import type { Chart } from './chart-schema';

/** An update is a chart whose floors list only the rooms that are new or have changed. The rest stay the same objects. */
export function updatedChart(chart: Chart | null, update: Chart): Chart {
  if (chart?.world !== update.world) return update;
  const before = new Map(chart.floors.map(({ id, rooms }) => [id, rooms]));
  const floors = update.floors.map((floor) => {
    const rooms = before.get(floor.id) ?? [];
    if (floor.rooms.length === 0) return { ...floor, rooms };
    return { ...floor, rooms: [...new Map([...rooms, ...floor.rooms].map((room) => [room.id, room])).values()] };
  });
  return { ...update, floors };
}
