import type { ReactElement } from 'react';
import { loadDocuments } from '../../../../platform/documents';
import { Observable, useObserved } from '../../../../platform/observable';
import { followSettings } from '../../../../platform/settings';
import { startPage } from '../../../../ui/start-page';
import { ask, listen } from '../../bridge';
import type { Chart } from '../../map/chart-schema';
import { updatedChart } from '../../map/chart-updates';
import { MapWindow } from './map-window';
import { passTypingToTheGame } from './typing';

const latest = new Observable<Chart | null>(null);
const pinned = new URLSearchParams(location.search).get('floor');

function Page(): ReactElement | null {
  const chart = useObserved(latest);
  return chart && <MapWindow chart={chart} pinned={pinned} />;
}

let received: Chart | null = null;
/** Updates that came before the chart itself. Any that it holds already do no harm, since the later ones follow. */
let early: Chart[] | null = [];

function receive(update: Chart): void {
  received = updatedChart(received, update);
  if (!received.isPartial) latest.value = received;
}

passTypingToTheGame();
followSettings();
listen('chart', (update) => (early ? early.push(update) : receive(update)));
void Promise.all([ask('readChart'), loadDocuments()]).then(([json]) => {
  const chart: Chart | null = JSON.parse(json);
  for (const update of [...(chart ? [chart] : []), ...(early ?? [])]) receive(update);
  early = null;
  startPage(<Page />);
});
