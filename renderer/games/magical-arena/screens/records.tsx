import './records.css';
import type { ReactElement } from 'react';
import { useObserved } from '../../../platform/observable';
import { Facts } from '../../../ui/components/facts';
import { PastRuns } from '../../../ui/components/run-summary';
import { Stars } from '../../../ui/components/tally';
import { classes } from '../../../ui/format';
import { CHAMPIONS } from '../common/content/champions';
import { figureOf } from '../common/screens/art';
import { storedArena } from '../documents';
import { RANKS } from '../modes/ascent/content/tower';
import { dailyClimbs } from '../modes/ascent/daily';
import { ClimbSummary } from '../modes/ascent/screens/climb-summary';
import { NO_CLIMBS_YET } from '../modes/ascent/text/climb';
import { starsAt, starsInAll } from '../modes/gauntlet/rules/gauntlet';

export default function Records(): ReactElement {
  const progress = useObserved(storedArena);
  const { championsBeaten, duelsFought, ascent } = progress;
  const { won } = useObserved(dailyClimbs);
  return (
    <div className="columns">
      <section className="stack">
        <h2>The Ascent</h2>
        <Facts
          rows={[
            ['Climbs won', `${ascent.wins} of ${ascent.runs}`],
            ['Highest rank won', RANKS[ascent.ranksWon - 1]?.name ?? 'None yet'],
            ['Daily climbs won', won.length],
          ]}
        />
        <PastRuns title="Past climbs" summaries={ascent.summaries} invitation={NO_CLIMBS_YET} Run={ClimbSummary} />
      </section>
      <section className="stack">
        <h2>The Gauntlet</h2>
        <ol className="arena-roll">
          {CHAMPIONS.map(({ id, name }, place) => (
            <li key={id} className={classes(place >= championsBeaten && 'unmet')}>
              <img src={figureOf(id)} alt={place < championsBeaten ? name : 'Not yet beaten'} />
              <Stars earned={starsAt(progress, place)} />
            </li>
          ))}
        </ol>
        <Facts
          rows={[
            ['Champions beaten', `${championsBeaten} of ${CHAMPIONS.length}`],
            ['Gauntlet stars', `${starsInAll(progress)} of ${3 * CHAMPIONS.length}`],
          ]}
        />
        <h2>Duels</h2>
        <Facts rows={[['Duels fought', duelsFought]]} />
      </section>
    </div>
  );
}
