import type { Situation } from '../rules/state';
import { ChartFeed } from './chart-feed';
import type { Chart } from './chart-schema';
import { updatedChart } from './chart-updates';

/**
 * Charts one world's states for a plan in the same page. Rooms that have not changed since the last are the same
 * objects, and so are not drawn again. The charts have no `play`, so as they stand they are only to be looked at.
 */
export function charterFor(title: string): (now: Situation) => Chart {
  const feed = new ChartFeed();
  let chart: Chart | null = null;
  return (now) => {
    do chart = updatedChart(chart, { ...feed.next(now), world: title, title, play: null });
    while (chart.isPartial);
    return chart;
  };
}
