import './journey-summary.css';
import type { ReactElement } from 'react';
import { knownAmong } from '../../../../../core/lists';
import { capitalised } from '../../../../../core/words';
import { Icon } from '../../../../../ui/components/icon';
import { RunSummary } from '../../../../../ui/components/run-summary';
import { CLASSES } from '../../../common/content/rule-sets';
import { SKILL_IDS, SKILLS } from '../content/skills';
import type { Renown, Summary } from '../schema';
import { summaryText } from '../text/ending';
import { portraitOf } from './art';
import { SKILL_ICONS } from './icons';

const COLUMNS: [string, keyof Renown][] = [
  ['Glory', 'glory'],
  ['Felling blows', 'fellings'],
  ['Rescues', 'rescues'],
];

export function JourneyTable({ summary: { heroes, difficulty, seed } }: { summary: Summary }): ReactElement {
  return (
    <table className="journey-table">
      <thead>
        <tr>
          <td>
            <small>{`${capitalised(difficulty)}, seed ${seed}`}</small>
          </td>
          {COLUMNS.map(([title]) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      {CLASSES.map((hero) => (
        <tbody key={hero}>
          <tr>
            <th scope="rowgroup">{heroes[hero].name}</th>
            {COLUMNS.map(([, field]) => (
              <td key={field}>{heroes[hero].renown[field]}</td>
            ))}
          </tr>
          <tr>
            <td colSpan={1 + COLUMNS.length}>
              {knownAmong(heroes[hero].skills, SKILL_IDS).map((skill) => (
                <small key={skill} className="journey-skill">
                  <Icon svg={SKILL_ICONS[skill]} /> {SKILLS[skill].name}
                </small>
              ))}
            </td>
          </tr>
        </tbody>
      ))}
    </table>
  );
}

export function JourneySummary({ summary }: { summary: Summary }): ReactElement {
  const { victor, seats } = summary;
  return (
    <RunSummary
      figure={portraitOf(summary)}
      isWin={victor !== null && seats[victor].player === 'person'}
      headline={summaryText(summary)}
    >
      <JourneyTable summary={summary} />
    </RunSummary>
  );
}
