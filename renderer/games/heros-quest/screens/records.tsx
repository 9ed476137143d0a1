import type { ReactElement } from 'react';
import { capitalised } from '../../../core/words';
import { useObserved } from '../../../platform/observable';
import { CLASSES } from '../content/rule-sets';
import { BOT_LEVELS } from '../contract';
import { storedQuest } from '../documents';

const RIVALS = [...BOT_LEVELS, 'person'] as const;

export default function Records(): ReactElement {
  const { results } = useObserved(storedQuest);
  return (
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
  );
}
