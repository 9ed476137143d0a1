import './ascent.css';
import type { ReactElement } from 'react';
import { knownAmong } from '../../../../../core/lists';
import { RunSummary } from '../../../../../ui/components/run-summary';
import { dateText } from '../../../../../ui/format';
import { figureOf } from '../../../common/screens/art';
import { FOE_IDS } from '../content/champions';
import { FIGHTER_IDS, FIGHTERS } from '../content/fighters';
import { RELIC_IDS } from '../content/relics';
import { isWin } from '../rules/progress';
import type { Summary } from '../schema';
import { climberText, endingText } from '../text/climb';
import { Medallion } from './relics';

export function ClimbSummary({ summary }: { summary: Summary }): ReactElement {
  const { relics, day } = summary;
  const [fighter] = knownAmong([summary.fighter], FIGHTER_IDS).map((id) => FIGHTERS[id]);
  const [lostTo] = knownAmong([summary.lostTo], FOE_IDS);
  return (
    <RunSummary
      figure={figureOf(lostTo ?? fighter?.figure ?? 'player-a')}
      isWin={isWin(summary)}
      headline={endingText(summary)}
    >
      <p>{climberText(summary, day === undefined ? null : dateText(day))}</p>
      <p className="ascent-haul">
        {knownAmong(relics, RELIC_IDS).map((relic) => (
          <Medallion key={relic} relic={relic} isAlone />
        ))}
      </p>
    </RunSummary>
  );
}
