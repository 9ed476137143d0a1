import './ascent.css';
import { type ReactElement, useState } from 'react';
import { counted } from '../../../core/words';
import { Button } from '../../../ui/components/button';
import { Dialog } from '../../../ui/components/dialog';
import type { Summary } from '../ascent/stored';
import { FIGHTERS } from '../content/fighters';
import { RANKS } from '../content/tower';
import { Medallion } from './relics';
import { endingText } from './wording';

export function PastClimbs({ summaries }: { summaries: Summary[] }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button look="small" onClick={() => setOpen(true)}>
        Past climbs
      </Button>
      {isOpen && (
        <Dialog
          title="Past climbs"
          onClose={close}
          actions={
            <Button look="primary" first onClick={close}>
              Back
            </Button>
          }
        >
          {summaries.map((summary, place) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two runs can be alike in every way.
            <article key={place}>
              <h3>{endingText(summary)}</h3>
              <p>
                {FIGHTERS[summary.fighter].name}, as {RANKS[summary.rank]?.name}. {counted(summary.rounds, 'round')}.
                Seed {summary.seed}.
              </p>
              <p className="ascent-haul">
                {summary.relics.map((relic) => (
                  <Medallion key={relic} relic={relic} />
                ))}
              </p>
            </article>
          ))}
        </Dialog>
      )}
    </>
  );
}
