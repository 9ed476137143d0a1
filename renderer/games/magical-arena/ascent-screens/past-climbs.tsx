import { LookBack } from '../../../ui/components/look-back';
import './ascent.css';
import type { ReactElement } from 'react';
import { counted } from '../../../core/words';
import type { Summary } from '../ascent/stored';
import { FIGHTERS } from '../content/fighters';
import { RANKS } from '../content/tower';
import { Medallion } from './relics';
import { endingText } from './wording';

export function PastClimbs({ summaries }: { summaries: Summary[] }): ReactElement {
  return (
    <LookBack title="Past climbs">
      {summaries.map((summary, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two runs can be alike in every way.
        <article key={place}>
          <h3>{endingText(summary)}</h3>
          <p>
            {FIGHTERS[summary.fighter].name}, as {RANKS[summary.rank]?.name}. {counted(summary.rounds, 'round')}. Seed{' '}
            {summary.seed}.
          </p>
          <p className="ascent-haul">
            {summary.relics.map((relic) => (
              <Medallion key={relic} relic={relic} />
            ))}
          </p>
        </article>
      ))}
    </LookBack>
  );
}
