import type { ReactElement } from 'react';
import { useObserved } from '../../../../platform/observable';
import { Button } from '../../../../ui/components/button';
import { TryThisFirst } from '../../../../ui/components/ribbon';
import { storedNightWork } from '../../documents';
import { BLURB } from '../text/play';
import { pictureOf } from './art';
import type { WayIn } from './night-work';

/** Stands before the heists on the worlds screen. */
export function NightWorkCard({ open }: { open(wayIn: WayIn): void }): ReactElement {
  const isNewcomer = useObserved(storedNightWork).career === null;
  return (
    <section className="panel thief-heist" aria-label="Night Work">
      <div className="picture">
        <img src={pictureOf('train')} alt="" />
      </div>
      <div className="stack">
        <h2>Night Work</h2>
        <p>{BLURB}</p>
        <div className="row">
          <Button look="primary" first onClick={() => open(isNewcomer ? 'first-job' : 'den')}>
            {isNewcomer ? 'Take your first job' : 'Back to the den'}
          </Button>
          {isNewcomer && (
            <Button look="small" onClick={() => open('den')}>
              The den
            </Button>
          )}
        </div>
      </div>
      {isNewcomer && <TryThisFirst />}
    </section>
  );
}
