import './ascent.css';
import type { ReactElement } from 'react';
import { knownAmong } from '../../../../../core/lists';
import { counted } from '../../../../../core/words';
import { RunSummary } from '../../../../../ui/components/run-summary';
import { dateText } from '../../../../../ui/format';
import { figureOf } from '../../../common/screens/art';
import { FOE_IDS } from '../content/champions';
import { FIGHTER_IDS, FIGHTERS } from '../content/fighters';
import { RELIC_IDS } from '../content/relics';
import { RANKS } from '../content/tower';
import { isWin } from '../rules/progress';
import type { Summary } from '../schema';
import { endingText } from '../text/climb';
import { Medallion } from './relics';

export function ClimbSummary({ summary }: { summary: Summary }): ReactElement {
  const { rank, rounds, seed, relics, day } = summary;
  const [fighter] = knownAmong([summary.fighter], FIGHTER_IDS).map((id) => FIGHTERS[id]);
  const [lostTo] = knownAmong([summary.lostTo], FOE_IDS);
  const who = [fighter?.name ?? 'A retired fighter', RANKS[rank]?.name].filter(Boolean).join(', as ');
  return (
    <RunSummary
      figure={figureOf(lostTo ?? fighter?.figure ?? 'player-a')}
      isWin={isWin(summary)}
      headline={endingText(summary)}
    >
      <p>{`${who}. ${counted(rounds, 'exchange')}. ${day === undefined ? `Seed ${seed}` : `Daily Ascent, ${dateText(day)}`}.`}</p>
      <p className="ascent-haul">
        {knownAmong(relics, RELIC_IDS).map((relic) => (
          <Medallion key={relic} relic={relic} isAlone />
        ))}
      </p>
    </RunSummary>
  );
}
