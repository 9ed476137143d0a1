import type { ReactElement } from 'react';
import { capitalised } from '../../../core/words';
import { useObserved } from '../../../platform/observable';
import { Facts } from '../../../ui/components/facts';
import { LookBack } from '../../../ui/components/look-back';
import { CLASSES } from '../content/rule-sets';
import { BOT_LEVELS } from '../contract';
import { storedQuest } from '../documents';
import { JourneyTable } from '../journey-screens/journey-summary';
import { endingText } from '../journey-screens/wording';

const RIVALS = [...BOT_LEVELS, 'person'] as const;

export default function Records(): ReactElement {
  const { results, journeys } = useObserved(storedQuest);
  return (
    <>
      <Facts rows={[['Quests won', `${journeys.won} of ${journeys.played}`]]} />
      <table>
        <thead>
          <tr>
            <th>Wins against</th>
            {RIVALS.map((rival) => (
              <th key={rival}>{rival === 'person' ? 'People' : capitalised(rival)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {CLASSES.map((hero) => (
            <tr key={hero}>
              <td>{capitalised(hero)}</td>
              {RIVALS.map((rival) => {
                const result = results.find((each) => each.hero === hero && each.against === rival);
                return <td key={rival}>{result ? `${result.won} of ${result.played}` : '–'}</td>;
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {journeys.summaries.length > 0 && (
        <LookBack title="Past journeys">
          {journeys.summaries.map((summary, place) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two journeys can be alike in every way.
            <article key={place}>
              <h3>{endingText(summary)}</h3>
              <JourneyTable summary={summary} />
            </article>
          ))}
        </LookBack>
      )}
    </>
  );
}
