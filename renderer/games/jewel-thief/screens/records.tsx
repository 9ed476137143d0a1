import type { ReactElement } from 'react';
import { grouped } from '../../../core/words';
import { useObserved } from '../../../platform/observable';
import { Facts } from '../../../ui/components/facts';
import { storedProgress } from '../documents';

export default function Records(): ReactElement {
  const { bestRuns } = useObserved(storedProgress);
  if (bestRuns.length === 0) return <p>No heist has been finished yet.</p>;
  return <Facts rows={bestRuns.map(({ title, rank, score }) => [title, `${rank}, ${grouped(score)}`])} />;
}
