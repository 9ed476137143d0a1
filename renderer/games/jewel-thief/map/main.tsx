import type { ReactElement } from 'react';
import { ask, listen } from '../../../ui/bridge';
import { Observable, useObserved } from '../../../ui/observable';
import { startPage } from '../../../ui/start-page';
import { loadDocuments } from '../../../ui/stored';
import type { Chart } from './chart-schema';
import { MapWindow } from './map-window';

const latest = new Observable<Chart | null>(null);
const pinned = new URLSearchParams(location.search).get('floor');

function Page(): ReactElement | null {
  const chart = useObserved(latest);
  return chart && <MapWindow chart={chart} pinned={pinned} />;
}

listen('chart', (chart) => {
  latest.value = chart;
});
void Promise.all([ask('readChart'), loadDocuments()]).then(([chart]) => {
  latest.value ??= chart;
  startPage(<Page />);
});
