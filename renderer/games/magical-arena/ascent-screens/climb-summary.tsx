import './ascent.css';
import type { ReactElement } from 'react';
import { counted } from '../../../core/words';
import { RunSummary } from '../../../ui/components/run-summary';
import { isWin } from '../ascent/progress';
import type { Summary } from '../ascent/stored';
import { FIGHTERS } from '../content/fighters';
import { RANKS } from '../content/tower';
import { pictureOf } from '../screens/art';
import { Medallion } from './relics';
import { endingText } from './wording';

export function ClimbSummary({ summary }: { summary: Summary }): ReactElement {
  const { fighter, rank, rounds, seed, relics, lostTo } = summary;
  const { name, figure } = FIGHTERS[fighter];
  return (
    <RunSummary figure={pictureOf(lostTo ?? figure)} isWin={isWin(summary)} headline={endingText(summary)}>
      <p>{`${name}, as ${RANKS[rank]?.name}. ${counted(rounds, 'round')}. Seed ${seed}.`}</p>
      <p className="ascent-haul">
        {relics.map((relic) => (
          <Medallion key={relic} relic={relic} />
        ))}
      </p>
    </RunSummary>
  );
}
