import './feats.css';
import type { ReactElement } from 'react';
import { grouped } from '../../../core/words';
import { useObserved } from '../../../platform/observable';
import { Facts } from '../../../ui/components/facts';
import { classes } from '../../../ui/format';
import { HEISTS, isAHeist } from '../content/heists';
import { storedProgress } from '../documents';
import { NightWorkRecords } from '../night-work/screens/records';
import { NOT_YET_WON } from '../text/records';
import { FeatsList } from './feats';
import { lookOf } from './looks';

function Case({ world, title }: { world: string; title: string }): ReactElement {
  const { bestRuns, feats } = useObserved(storedProgress);
  const [best, own] = [bestRuns.find((run) => run.world === world), feats.find((each) => each.world === world)];
  const { scene, stone, blurb } = lookOf(world);
  return (
    <section className={classes('thief-case stack', !best && 'unmet')}>
      {isAHeist(world) && (
        <div style={{ backgroundImage: `url("${scene}")` }}>
          <img src={stone} alt="" />
        </div>
      )}
      <h2 dir="auto">{title}</h2>
      {best ? (
        <Facts rows={[['Best run', `${best.rank}, ${grouped(best.score)}`]]} />
      ) : (
        <p className="muted">{`${blurb} ${NOT_YET_WON}`}</p>
      )}
      {own && <FeatsList feats={own} />}
    </section>
  );
}

export default function Records(): ReactElement {
  const others = useObserved(storedProgress).bestRuns.filter(({ world }) => !isAHeist(world));
  return (
    <div className="columns thief-cases">
      <NightWorkRecords />
      {[...HEISTS.map(({ id, name }) => ({ world: id, title: name })), ...others].map(({ world, title }) => (
        <Case key={world} world={world} title={title} />
      ))}
    </div>
  );
}
