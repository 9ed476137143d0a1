import type { ReactElement } from 'react';
import { useObserved } from '../../../../platform/observable';
import { Button } from '../../../../ui/components/button';
import { TryThisFirst } from '../../../../ui/components/ribbon';
import { storedNightWork } from '../../documents';
import { BLURB, DEN_TIP } from '../text/play';
import { type WayIn, wayToWork } from '../way-in';
import { pictureOf } from './art';

/** Stands before the heists on the worlds screen. */
export function NightWorkCard({ open }: { open(wayIn: WayIn): void }): ReactElement {
  const { career } = useObserved(storedNightWork);
  const [wayIn, label] = wayToWork(career);
  return (
    <section className="panel thief-heist" aria-label="Night Work">
      <div className="picture">
        <img src={pictureOf('train')} alt="" />
      </div>
      <div className="stack">
        <h2>Night Work</h2>
        <p>{BLURB}</p>
        <div className="row">
          <Button look="primary" first onClick={() => open(wayIn)}>
            {label}
          </Button>
          {wayIn !== 'den' && (
            <Button look="small" data-tip={DEN_TIP} onClick={() => open('den')}>
              The den
            </Button>
          )}
        </div>
      </div>
      {!career && <TryThisFirst />}
    </section>
  );
}
