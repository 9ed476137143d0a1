import './feats.css';
import type { ReactElement } from 'react';
import laurels from '~icons/game-icons/laurels';
import padlock from '~icons/game-icons/padlock';
import { Icon } from '../../../ui/components/icon';
import { classes } from '../../../ui/format';
import type { Feats } from '../schema';
import { findsText } from '../text/records';

/** What all of a player's wins in a world have come to, and what is left. */
export function FeatsList({ feats }: { feats: Feats }): ReactElement {
  return (
    <div className="thief-feats">
      <p dir="auto">{findsText(feats)}</p>
      <ul aria-label="Challenges">
        {feats.challenges.map(({ name, text, met }) => (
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
