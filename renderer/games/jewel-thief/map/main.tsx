import type { ReactElement } from 'react';
import { loadDocuments } from '../../../platform/documents';
import { Observable, useObserved } from '../../../platform/observable';
import { startPage } from '../../../ui/start-page';
import { ask, listen } from '../bridge';
import type { Chart } from './chart-schema';
import { MapWindow } from './map-window';
import { passTypingToTheGame } from './typing';

const latest = new Observable<Chart | null>(null);
const pinned = new URLSearchParams(location.search).get('floor');

function Page(): ReactElement | null {
  const chart = useObserved(latest);
  return chart && <MapWindow chart={chart} pinned={pinned} />;
}

passTypingToTheGame();
listen('chart', (chart) => {
  latest.value = chart;
});
void Promise.all([ask('readChart'), loadDocuments()]).then(([chart]) => {
  latest.value ??= chart;
  startPage(<Page />);
});
