import './feats.css';
import type { ReactElement } from 'react';
import laurels from '~icons/game-icons/laurels';
import padlock from '~icons/game-icons/padlock';
import { Icon } from '../../../ui/components/icon';
import { classes } from '../../../ui/format';
import type { Feats } from '../schema';

/** What all of a player's wins in a world have come to, and what is left. */
export function FeatsList({ feats: { endings, loot, challenges } }: { feats: Feats }): ReactElement {
  const missed = loot.of - loot.found.length;
  return (
    <div className="thief-feats">
      <p dir="auto">
        Endings found: {endings.found.length} of {endings.of} ({endings.found.join(', ')}).
        {loot.of > 0 && ` Loot never found: ${missed} of ${loot.of}.`}
      </p>
      <ul aria-label="Challenges">
        {challenges.map(({ name, text, met }) => (
          <li key={name} className={classes(met && 'met')}>
            <Icon svg={met ? laurels : padlock} />
            <span dir="auto">
              <b>{name}</b>
              {met ? ': done.' : `: ${text}`}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
