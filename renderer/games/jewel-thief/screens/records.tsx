import { Fragment, type ReactElement } from 'react';
import { grouped } from '../../../core/words';
import { useObserved } from '../../../platform/observable';
import { Facts } from '../../../ui/components/facts';
import { storedProgress } from '../documents';
import { FeatsList } from './feats';

export default function Records(): ReactElement {
  const { bestRuns, feats } = useObserved(storedProgress);
  if (bestRuns.length === 0) return <p>No heist has been finished yet.</p>;
  return (
    <>
      {bestRuns.map(({ world, title, rank, score }) => {
        const own = feats.find((each) => each.world === world);
        return (
          <Fragment key={world}>
            <Facts rows={[[title, `${rank}, ${grouped(score)}`]]} />
            {own && <FeatsList feats={own} />}
          </Fragment>
        );
      })}
    </>
  );
}
