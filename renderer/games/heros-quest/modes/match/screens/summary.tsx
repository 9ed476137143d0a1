import type { ReactElement, ReactNode } from 'react';
import { isolated } from '../../../../../core/words';
import { Dialog } from '../../../../../ui/components/dialog';
import { RunSummary } from '../../../../../ui/components/run-summary';
import { CLASSES, type HeroClass } from '../../../common/content/rule-sets';
import type { Position } from '../../../common/rules/hero-fight';
import type { FightEvent } from '../../../common/rules/moves';
import { heroPicture } from '../../../common/screens/art';
import { victoryText } from '../text';

const TALLIES: [name: string, share: (event: FightEvent, hero: HeroClass) => number][] = [
  ['Damage dealt', (event, hero) => (event.type === 'attacked' && event.hero === hero ? event.damage : 0)],
  [
    'Damage taken',
    (event, hero) =>
      (event.type === 'attacked' && event.target === hero) || (event.type === 'chilled' && event.hero === hero)
        ? event.damage
        : 0,
  ],
  ['Head hits', (event, hero) => Number(event.type === 'attacked' && event.hero === hero && event.band === 'head')],
  ['Misses', (event, hero) => Number(event.type === 'attacked' && event.hero === hero && event.band === 'miss')],
  ['Potions drunk', (event, hero) => Number(event.type === 'drank' && event.hero === hero)],
];

interface SummaryProps {
  position: Position;
  winner: HeroClass;
  events: FightEvent[];
  seed: number;
  actions: ReactNode;
  onClose(): void;
}

export function Summary({
  position: { heroes, round },
  winner,
  events,
  seed,
  actions,
  onClose,
}: SummaryProps): ReactElement {
  return (
    <Dialog title={`${isolated(heroes[winner].name)} wins!`} className="wide" actions={actions} onClose={onClose}>
      <RunSummary figure={heroPicture(winner, 'strike')} isWin headline="The last hero standing">
        <p>{victoryText(heroes[winner].health.value, round, seed)}</p>
        <table>
          <thead>
            <tr>
              <td />
              {CLASSES.map((hero) => (
                <th key={hero}>{heroes[hero].name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {TALLIES.map(([name, share]) => (
              <tr key={name}>
                <th>{name}</th>
                {CLASSES.map((hero) => (
                  <td key={hero}>{events.reduce((sum, event) => sum + share(event, hero), 0)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </RunSummary>
    </Dialog>
  );
}
