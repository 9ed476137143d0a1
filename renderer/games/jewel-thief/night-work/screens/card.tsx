import type { ReactElement } from 'react';
import { useObserved } from '../../../../platform/observable';
import { Button } from '../../../../ui/components/button';
import { storedNightWork } from '../../documents';
import { BLURB } from '../text/play';
import { pictureOf } from './art';

/** Stands beside the heists on the worlds screen. */
export function NightWorkCard({ open }: { open(): void }): ReactElement {
  const { career } = useObserved(storedNightWork);
  return (
    <section className="panel thief-heist" aria-label="Night Work">
      <div className="picture">
        <img src={pictureOf('train')} alt="" />
      </div>
      <div className="stack">
        <h2>Night Work</h2>
        <p>{BLURB}</p>
        <Button look="primary" onClick={open}>
          {career ? 'Back to the den' : 'Find a job'}
        </Button>
      </div>
    </section>
  );
}
