import './records.css';
import type { ReactElement } from 'react';
import { capitalised } from '../../../core/words';
import { useObserved } from '../../../platform/observable';
import { Facts } from '../../../ui/components/facts';
import { PastRuns } from '../../../ui/components/run-summary';
import { CLASSES, type HeroClass } from '../common/content/rule-sets';
import { BOT_LEVELS } from '../common/rules/seats';
import { heroPicture } from '../common/screens/art';
import { storedQuest } from '../documents';
import { dailyEncounters } from '../modes/quest/daily';
import { JourneySummary } from '../modes/quest/screens/journey-summary';
import { NO_QUESTS_YET } from '../modes/quest/text/ending';
import type { QuestDocument } from '../schema';

const RIVALS = [...BOT_LEVELS, 'person'] as const;

function Matches({ hero, results }: { hero: HeroClass; results: QuestDocument['results'] }): ReactElement {
  const rows = RIVALS.flatMap((rival) => results.filter((each) => each.hero === hero && each.against === rival)).map(
    ({ against, won, played }) =>
      [against === 'person' ? 'People' : capitalised(against), `${won} of ${played}`] as const,
  );
  return (
    <li>
      <img src={heroPicture(hero)} alt="" />
      <h3>{capitalised(hero)}</h3>
      {rows.length > 0 ? <Facts rows={rows} /> : <small>No match yet</small>}
    </li>
  );
}

export default function Records(): ReactElement {
  const { results, journeys } = useObserved(storedQuest);
  const { won } = useObserved(dailyEncounters);
  return (
    <div className="columns quest-records">
      <section className="stack">
        <h2>The Quest</h2>
        <Facts
          rows={[
            ['Quests won', `${journeys.won} of ${journeys.played}`],
            ['Daily encounters won', won.length],
          ]}
        />
        <PastRuns
          title="Past journeys"
          summaries={journeys.summaries}
          invitation={NO_QUESTS_YET}
          Run={JourneySummary}
        />
      </section>
      <section className="stack">
        <h2>Matches won, by rival</h2>
        <ul className="quest-roll">
          {CLASSES.map((hero) => (
            <Matches key={hero} hero={hero} results={results} />
          ))}
        </ul>
      </section>
    </div>
  );
}
